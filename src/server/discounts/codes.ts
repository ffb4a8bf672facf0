import { categoryKey } from '../../domain/catalogue/categories.ts';
import { toTimestamp } from '../../domain/dates.ts';
import type { Discount } from '../../domain/discounts/discount.stored.ts';
import { defaultRate } from '../../domain/pricing/rates.ts';
import { invalid, notAllowed, Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import { setTimesUsed, timesUsed } from '../../domain/stock/code-uses.ts';
import { readProducts } from '../catalogue/products.ts';
import type { Shop } from '../shop.ts';
import { changeStock, readStock } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { pick } from '../../domain/pick.ts';

export async function findCode(shop: Shop, code: string | null | undefined): Promise<Discount | null> {
  return (code && (await shop.store.read(documents.discounts))?.find((each) => each.code === code)) || null;
}

const LISTED_FIELDS = [
  'code',
  'gives',
  'minimum',
  'startsAt',
  'endsAt',
  'uses',
  'oncePerCustomer',
  'products',
  'categories',
  'active',
] as const;

export type ListedCode = Pick<Discount, (typeof LISTED_FIELDS)[number]> & { used: number };

/** Every discount code and how often it was used, newest first. */
export async function listCodes(shop: Shop): Promise<ListedCode[]> {
  const [discounts, stock] = await Promise.all([shop.store.read(documents.discounts), readStock(shop)]);
  return (discounts ?? [])
    .map((discount) => ({ ...pick(discount, LISTED_FIELDS), used: timesUsed(stock, discount) }))
    .reverse();
}

/** Adds a discount code. A code's name can never be reused, since uses are counted under the name. */
export async function createCode(shop: Shop, sent: Discount): Promise<void> {
  const discount = withRates(shop, sent, await findCode(shop, sent.code));
  await requireUsable(shop, discount);
  const used = timesUsed(await readStock(shop), discount);

  await shop.store.update(documents.discounts, (stored) => {
    const known = stored?.find(({ code }) => code === discount.code);
    if (!known) return [...(stored ?? []), discount];
    // An identical code that is still unused means that this request is a retry.
    if (used === 0 && isSame(known, discount)) return stored;
    return notAllowed(
      `There is already a code ${known.code}, and a name is never used twice. Please choose another.`,
    );
  });
}

export async function switchCode(shop: Shop, code: string, active: boolean): Promise<void> {
  await shop.store.update(documents.discounts, (stored) => {
    if (!stored?.some((each) => each.code === code)) noSuchCode();
    return stored.map((each) => (each.code === code ? { ...each, active } : each));
  });
}

/**
 * Changes the terms of a code that has never been used, and leaves it on or off as it was. A checkout that
 * has the old terms is priced again before payment. `was` is the code as the staff member saw it.
 */
export async function editCode(shop: Shop, { was, ...sent }: Discount & { was?: unknown }): Promise<void> {
  const known = (await findCode(shop, sent.code)) ?? noSuchCode();
  const edited = withRates(shop, sent, known);
  const termsIn = (discount: unknown): unknown => ({ ...Object(discount), active: true, used: 0 });
  const requireTermsAsSeen = (current: Discount): void =>
    requireUnchanged('this code', {
      seen: was === undefined ? was : termsIn(was),
      current: termsIn(current),
      wanted: termsIn(edited),
    });
  if (isSame(termsIn(known), termsIn(edited))) return;
  requireTermsAsSeen(known);
  await requireUsable(shop, edited);
  await changeStock(shop, (stock) => {
    if (timesUsed(stock, known) > 0)
      notAllowed(
        `${known.code} has been used, so its terms can no longer change. Turn it off, and make another.`,
      );
    return setTimesUsed(stock, known, 0);
  });
  await shop.store.update(documents.discounts, (stored) =>
    (stored ?? []).map((each) => {
      if (each.code !== edited.code) return each;
      requireTermsAsSeen(each);
      return { ...edited, active: each.active };
    }),
  );
}

/** Free shipping that names no rates covers those that the `known` code does, or else the usual rate at home. */
function withRates({ settings }: Shop, discount: Discount, known: Discount | null): Discount {
  const { gives } = discount;
  if (gives.kind !== 'shipping') return discount;
  const { rates } = settings.shipping;
  const unknown = gives.rates?.find((id) => !rates.some((rate) => rate.id === id));
  if (unknown) throw invalid([['gives.rates', `has "${unknown}", which is no rate's id`]]);
  if (gives.rates) return discount;
  return {
    ...discount,
    gives: known?.gives.kind === 'shipping' ? known.gives : { ...gives, rates: [defaultRate(rates).id] },
  };
}

async function requireUsable(shop: Shop, { endsAt, products: ids, categories }: Discount): Promise<void> {
  if (endsAt && toTimestamp(endsAt, shop.settings.timeZone) <= shop.now())
    throw invalid([['endsAt', 'is in the past']]);
  if (ids.length + categories.length === 0) return;
  const products = await readProducts(shop);
  const id = ids.find((each) => !products.some((product) => product.id === each));
  if (id) throw invalid([['products', `has ${id}, which is no product's id`]]);
  const name = categories.find(
    (each) => !products.some(({ category }) => categoryKey(category) === categoryKey(each)),
  );
  if (name) throw invalid([['categories', `has "${name}", which no product is in`]]);
}

function noSuchCode(): never {
  throw new Refusal('not_found', 'There is no such code.');
}
