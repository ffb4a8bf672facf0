import {
  describeItem,
  type Options,
  productPath,
  type StockedProduct,
  type StockedVariant,
} from '../../domain/product.ts';
import { Refusal } from '../../domain/refusal.ts';
import { type Chore, doChores } from '../chores.ts';
import { docs, idsIn } from '../docs.ts';
import { compose } from '../mail/compose.ts';
import { post } from '../mail/outbox.ts';
import { idFor, newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { findStocked, noSuchProduct, readStorefront, requireVariant, stockedProducts } from './storefront.ts';

/** An entry's id starts with this, so that a listing alone tells which entries are due. */
function tagOf(sku: string): string {
  return idFor(sku).slice(0, 16);
}

export async function joinWaitlist(
  shop: Shop,
  productId: number,
  options: Partial<Options>,
  email: string,
): Promise<void> {
  const product = findStocked(await readStorefront(shop), productId) ?? noSuchProduct();
  const variant = requireVariant(product, options);
  if (variant.available > 0) {
    throw new Refusal('in_stock', `${describeItem({ ...variant, name: product.name })} is in stock now.`);
  }
  const entry = { email, mailId: `back-${newId()}` };
  await shop.store.update(
    docs.waitlist(`${tagOf(variant.sku)}-${idFor(email.toLowerCase())}`),
    (stored) => stored ?? entry,
  );
}

/** After a restock. Whoever is not reached in time is left to housekeeping. */
export async function tellWaitlist(shop: Shop): Promise<void> {
  await doChores('waitlist', await waitlistChores(shop), AbortSignal.timeout(10_000));
}

/** One chore for each person whose size is back. Each mails them once, and then forgets their address. */
export async function waitlistChores(shop: Shop): Promise<Chore[]> {
  const ids = await idsIn(shop.store, docs.waitlist);
  if (ids.length === 0) return [];
  const inStock = new Map(
    stockedProducts(await readStorefront(shop)).flatMap((product) =>
      product.variants
        .filter(({ available }) => available > 0)
        .map((variant) => [tagOf(variant.sku), { product, variant }] as const),
    ),
  );
  return ids.flatMap((id) => {
    const back = inStock.get(id.split('-')[0] ?? '');
    return back ? [() => tell(shop, id, back.product, back.variant)] : [];
  });
}

async function tell(shop: Shop, id: string, product: StockedProduct, variant: StockedVariant): Promise<void> {
  const entry = await shop.store.read(docs.waitlist(id));
  if (!entry) return;
  const item = describeItem({ ...variant, name: product.name });
  const letter = compose(shop.settings, {
    to: entry.email,
    subject: `${item} is back at ${shop.settings.name}`,
    title: 'It is back',
    blocks: [
      { paragraph: `${item} is in stock again. We cannot hold it for you, so it may not last.` },
      { link: 'See it', href: shop.siteUrl + productPath(product.id, variant) },
      { paragraph: 'You asked for this one e-mail. We have now deleted your address.' },
    ],
  });
  await post(shop, entry.mailId, letter);
  await shop.store.delete(docs.waitlist(id).key);
}
