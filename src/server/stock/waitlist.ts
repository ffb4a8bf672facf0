import { describeItem, type Options } from '../../domain/catalogue/product.ts';
import { tally } from '../../domain/lists.ts';
import { Refusal } from '../../domain/refusal.ts';
import { noSuchProduct } from '../catalogue/products.ts';
import { idFor, newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { findStocked, readStorefront, requireVariant } from './storefront.ts';

/** An entry's id is tags and the hash of an e-mail, so that a listing alone tells who waits for what. */
export function tagOf(sku: string): string {
  return idFor(sku).slice(0, 16);
}

export function tagIn(id: string): string {
  return id.split('-')[0] ?? '';
}

/** Before its release, people wait for the product as a whole. No SKU has a space. */
function dropTagOf(productId: number): string {
  return tagOf(`drop ${productId}`);
}

/** By product id, which of these entries are for its release. */
export function dropEntries(ids: readonly string[]): (productId: number) => string[] {
  const byTag = Map.groupBy(ids, tagIn);
  return (productId) => byTag.get(dropTagOf(productId)) ?? [];
}

export function countPeople(ids: readonly string[]): number {
  return new Set(ids.map((id) => id.split('-')[1])).size;
}

/** How many of those for a release named this variant. */
export function countWanting(ids: readonly string[], sku: string): number {
  const tag = tagOf(sku);
  return ids.filter((id) => id.split('-')[2] === tag).length;
}

export async function joinWaitlist(
  shop: Shop,
  productId: number,
  options: Partial<Options>,
  email: string,
): Promise<void> {
  const product = findStocked(await readStorefront(shop, () => [productId]), productId) ?? noSuchProduct();
  const variant = requireVariant(product, options);
  if (variant.available > 0 && !product.opensAt) {
    throw new Refusal('in_stock', `${describeItem({ ...variant, name: product.name })} is in stock now.`);
  }
  const entry = { email, mailId: `back-${newId()}` };
  const person = idFor(email.toLowerCase());
  const wanted = options.size || !variant.size ? [tagOf(variant.sku)] : [];
  const id = product.opensAt ? [dropTagOf(product.id), person, ...wanted] : [tagOf(variant.sku), person];
  await shop.store.update(documents.waitlist(id.join('-')), (stored) => stored ?? entry);
}

/** How many people wait for each thing. */
export async function countWaiting(
  shop: Shop,
): Promise<{ forSku(sku: string): number; forDrop(productId: number): number }> {
  const ids = await idsIn(shop.store, documents.waitlist);
  const counts = tally(ids.map((id) => [tagIn(id), 1]));
  const entriesFor = dropEntries(ids);
  return { forSku: (sku) => counts.get(tagOf(sku)) ?? 0, forDrop: (id) => countPeople(entriesFor(id)) };
}
