import { describeItem, type Options } from '../../domain/catalogue/product.ts';
import { tally } from '../../domain/lists.ts';
import { Refusal } from '../../domain/refusal.ts';
import { noSuchProduct } from '../catalogue/products.ts';
import { idFor, newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { findStocked, readStorefront, requireVariant } from './storefront.ts';

/**
 * A short hash of a SKU, for use in waitlist entry ids. An id is SKU_TAG-EMAIL_HASH for a restock, and
 * DROP_TAG-EMAIL_HASH[-SKU_TAG] for a release, so listing the ids is enough to tell who waits for what.
 */
export function tagOf(sku: string): string {
  return idFor(sku).slice(0, 16);
}

export function tagIn(id: string): string {
  return id.split('-')[0] ?? '';
}

/**
 * The tag for a product's release (a "drop"). People wait for the whole product, not for one SKU. The tag cannot
 * equal a SKU's tag, because the hashed text contains a space and no SKU does.
 */
function dropTagOf(productId: number): string {
  return tagOf(`drop ${productId}`);
}

/** Given the `ids` of waitlist entries, returns a function that finds the ids that wait for one product's release. */
export function dropEntries(ids: readonly string[]): (productId: number) => string[] {
  const byTag = Map.groupBy(ids, tagIn);
  return (productId) => byTag.get(dropTagOf(productId)) ?? [];
}

export function countPeople(ids: readonly string[]): number {
  return new Set(ids.map((id) => id.split('-')[1])).size;
}

/** How many of the waitlist entries in `ids`, which all wait for a release, asked for `sku`. */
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

/** Counts the people who wait for each SKU's restock and for each product's release. */
export async function countWaiting(
  shop: Shop,
): Promise<{ forSku(sku: string): number; forDrop(productId: number): number }> {
  const ids = await idsIn(shop.store, documents.waitlist);
  const counts = tally(ids.map((id) => [tagIn(id), 1]));
  const entriesFor = dropEntries(ids);
  return { forSku: (sku) => counts.get(tagOf(sku)) ?? 0, forDrop: (id) => countPeople(entriesFor(id)) };
}
