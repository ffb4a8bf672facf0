import { frontAndBack } from '../../domain/catalogue/picture.ts';
import { describeItem, productPath, type Options } from '../../domain/catalogue/product.ts';
import { Refusal } from '../../domain/refusal.ts';
import { tally } from '../../domain/tally.ts';
import { noSuchProduct, withPages } from '../catalogue/products.ts';
import { compose, postalAddress } from '../mail/compose.ts';
import { post } from '../mail/outbox.ts';
import { doChores, type Chore } from '../platform/chores.ts';
import { idFor, newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { findStocked, readStorefront, requireVariant, stockedProducts } from './storefront.ts';

export const ONE_MAIL = { note: 'You asked for this one e-mail. We have now deleted your address.' };

/** An entry's id is tags and the hash of an e-mail, so that a listing alone tells who waits for what. */
function tagOf(sku: string): string {
  return idFor(sku).slice(0, 16);
}

function tagIn(id: string): string {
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

/** After a restock. Whoever is not reached in time is left to housekeeping. */
export async function tellWaitlist(shop: Shop): Promise<void> {
  await doChores('waitlist', await waitlistChores(shop), AbortSignal.timeout(10_000));
}

/** One chore for each person whose size is back. Each mails them once, and then forgets their address. */
export async function waitlistChores(shop: Shop): Promise<Chore[]> {
  const ids = await idsIn(shop.store, documents.waitlist);
  if (ids.length === 0) return [];
  const news = new Map<string, News>();
  for (const product of await withPages(shop, stockedProducts(await readStorefront(shop)))) {
    const { id, name, opensAt, variants } = product;
    for (const variant of opensAt ? [] : variants.filter(({ available }) => available > 0)) {
      news.set(tagOf(variant.sku), {
        title: `${describeItem({ ...variant, name })} is back`,
        path: productPath(id, variant),
        picture: frontAndBack(product.pictures, variant.color).front,
      });
    }
  }
  return ids.flatMap((id) => {
    const due = news.get(tagIn(id));
    return due ? [() => tell(shop, id, due)] : [];
  });
}

interface News {
  title: string;
  path: string;
  picture: string | null;
}

async function tell(shop: Shop, id: string, { title, path, picture }: News): Promise<void> {
  const entry = await shop.store.read(documents.waitlist(id));
  if (!entry) return;

  const letter = compose(shop, {
    to: entry.email,
    subject: `${title} at ${shop.settings.name}`,
    title,
    blocks: [
      { rows: [['It can be bought now. We cannot hold it for you, so it may not last.', '', picture]] },
      { link: 'See it', href: shop.siteUrl + path },
      ONE_MAIL,
      ...postalAddress(shop.settings),
    ],
  });
  await post(shop, entry.mailId, letter);
  await shop.store.delete(documents.waitlist(id).key);
}
