import { categoryKey } from '../../domain/catalogue/categories.ts';
import { toTimestamp } from '../../domain/dates.ts';
import type { Discount } from '../../domain/discounts/discount.stored.ts';
import type { ImportCounts } from '../../domain/imports/limits.ts';
import { defaultRate } from '../../domain/pricing/rates.ts';
import { invalid, notAllowed, Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import { setTimesUsed, timesUsed } from '../../domain/stock/code-uses.ts';
import { readProducts } from '../catalogue/products.ts';
import { readDraft } from '../content/overlay.ts';
import { markPagesStale } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { changeStock, readStock } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { pick } from '../../domain/pick.ts';
import { readDiscounts } from './reading.ts';

async function findCode(shop: Shop, code: string): Promise<Discount | null> {
  return (await readDiscounts(shop)).find((each) => each.code === code) ?? null;
}

/**
 * Defaults for the optional fields, which are missing from a discount stored by an earlier release of the shop.
 */
const UNSTATED = { automatic: false, minimumQuantity: 0, collections: [] };

const LISTED_FIELDS = [
  'code',
  'automatic',
  'gives',
  'minimum',
  'minimumQuantity',
  'startsAt',
  'endsAt',
  'uses',
  'oncePerCustomer',
  'products',
  'categories',
  'collections',
  'active',
] as const;

export type ListedCode = Pick<Discount, (typeof LISTED_FIELDS)[number]> & { used: number };

/** Every code and automatic offer, and how often it was used, newest first. */
export async function listCodes(shop: Shop): Promise<ListedCode[]> {
  const [discounts, stock] = await Promise.all([readDiscounts(shop), readStock(shop)]);
  return discounts
    .map((discount) => ({
      ...pick({ ...UNSTATED, ...discount }, LISTED_FIELDS),
      used: timesUsed(stock, discount),
    }))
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
    if (used === 0 && isSame({ ...UNSTATED, ...known }, discount)) return stored;
    return notAllowed(
      `There is already a code ${known.code}, and a name is never used twice. Please choose another.`,
    );
  });
  if (discount.automatic) await markPagesStale(shop);
}

/**
 * Adds the discounts whose codes are new, in one write. If a code exists already, the stored discount is kept
 * unchanged. With `preview`, only counts them.
 */
export async function importCodes(
  shop: Shop,
  sent: readonly Discount[],
  preview: boolean,
): Promise<ImportCounts> {
  if (sent.length === 0) return { added: 0, known: 0 };
  const discounts = [...new Map(sent.map((each) => [each.code, withRates(shop, each, null)])).values()];
  const added = await shop.store.updateWithResult(documents.discounts, (stored) => {
    const taken = new Set(stored?.map(({ code }) => code));
    const fresh = discounts.filter(({ code }) => !taken.has(code));
    return { next: preview || fresh.length === 0 ? stored : [...(stored ?? []), ...fresh], result: fresh };
  });
  if (!preview && added.some(({ automatic }) => automatic)) await markPagesStale(shop);
  return { added: added.length, known: sent.length - added.length };
}

export async function switchCode(shop: Shop, code: string, active: boolean): Promise<void> {
  const before = await shop.store.updateWithResult(documents.discounts, (stored) => {
    const known = stored?.find((each) => each.code === code) ?? noSuchCode();
    return {
      next: (stored ?? []).map((each) => (each === known ? { ...each, active } : each)),
      result: known,
    };
  });
  if (before.automatic && before.active !== active) await markPagesStale(shop);
}

/**
 * Changes the terms of a code that has never been used, and leaves it on or off as it was. A checkout that
 * has the old terms is priced again before payment. `was` is the code as the staff member saw it.
 */
export async function editCode(shop: Shop, { was, ...sent }: Discount & { was?: unknown }): Promise<void> {
  const known = (await findCode(shop, sent.code)) ?? noSuchCode();
  const edited = withRates(shop, sent, known);
  const termsIn = (discount: unknown): unknown => ({
    ...UNSTATED,
    ...Object(discount),
    active: true,
    used: 0,
  });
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
  if (known.automatic || edited.automatic) await markPagesStale(shop);
}

/**
 * Fills in the shipping rates of a free-shipping discount that names none. It keeps what the stored version
 * (`known`) covers if that is free shipping too, and otherwise covers the default domestic rate. Refuses an
 * unknown rate id.
 */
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

async function requireUsable(shop: Shop, discount: Discount): Promise<void> {
  const { endsAt, products: ids, categories, collections = [] } = discount;
  if (endsAt && toTimestamp(endsAt, shop.settings.timeZone) <= shop.now())
    throw invalid([['endsAt', 'is in the past']]);
  if (collections.length > 0) {
    const known = (await readDraft(shop)).content.collections;
    const slug = collections.find((each) => !Object.hasOwn(known, each));
    if (slug) throw invalid([['collections', `has "${slug}", which is no collection's slug`]]);
  }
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
