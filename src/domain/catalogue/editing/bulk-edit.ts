// What each of the admin's bulk actions does to a product.
import { toLocalDateTime } from '../../dates.ts';
import type { Cents } from '../../money.ts';
import { percentOf } from '../../proportions.ts';
import { isSame } from '../../same.ts';
import { hasSalePrice, isReduced, writtenPrices } from '../product-entry.ts';
import type { CatalogueEntry } from '../product.schema.ts';
import type { SeenProduct } from './product-change.ts';

export type BulkEdit =
  | { kind: 'hide' | 'show' | 'feature' | 'unfeature' | 'end-sale' }
  | { kind: 'set-price'; price: Cents }
  /** Raises each price by a percentage of itself and by an amount. Negative numbers lower it. */
  | { kind: 'move-price'; percent: number; amount: Cents }
  /**
   * The times are in the shop's time zone. A null `startsAt` starts the sale at once, and a null `endsAt` leaves
   * it open-ended.
   */
  | { kind: 'sale'; percent: number; startsAt: string | null; endsAt: string | null };

export interface Clock {
  now: number;
  timeZone: string;
}

export interface EditedProduct extends SeenProduct {
  after: CatalogueEntry;
}

export interface BulkPlan {
  edited: EditedProduct[];
  leftOut: { entry: CatalogueEntry; reason: string }[];
}

/** Works out what a bulk action would do to each product, or why it leaves the product out. */
export function planBulkEdit(products: readonly SeenProduct[], edit: BulkEdit, clock: Clock): BulkPlan {
  const plan: BulkPlan = { edited: [], leftOut: [] };
  for (const { entry, revision } of products) {
    const after = applyEdit(entry, edit, saleStateOf(entry, clock));
    if (typeof after === 'string') plan.leftOut.push({ entry, reason: after });
    else if (isSame(after, entry)) plan.leftOut.push({ entry, reason: 'Needs no change' });
    else plan.edited.push({ entry, revision, after });
  }
  return plan;
}

export type SaleState = 'none' | 'planned' | 'running';

export function saleStateOf(entry: CatalogueEntry, { now, timeZone }: Clock): SaleState {
  const { saleStartsAt, saleEndsAt } = entry;
  if (!hasSalePrice(entry)) return 'none';
  const time = toLocalDateTime(now, timeZone);
  if (saleEndsAt && saleEndsAt <= time) return 'none';
  return saleStartsAt && saleStartsAt > time ? 'planned' : 'running';
}

/** The product after the edit, or the reason why the edit cannot apply to it. */
function applyEdit(entry: CatalogueEntry, edit: BulkEdit, sale: SaleState): CatalogueEntry | string {
  switch (edit.kind) {
    case 'hide':
      return { ...entry, hidden: true };
    case 'show':
      return entry.price === 0 ? 'Has no price' : { ...entry, hidden: false };
    case 'feature':
    case 'unfeature':
      return { ...entry, isFeatured: edit.kind === 'feature' };
    case 'end-sale':
      return sale === 'none' ? 'Not on sale' : withoutSale(entry);
    case 'sale':
      if (sale === 'none') return withSale(withoutSale(entry), edit);
      return sale === 'running' ? 'Already on sale' : 'Already has a sale planned';
    case 'set-price':
      return withPrices(entry, sale, () => edit.price);
    case 'move-price':
      if (entry.price === 0) return 'Has no price';
      return withPrices(entry, sale, (price) => percentOf(price, 100 + edit.percent) + edit.amount);
  }
}

function withoutSale(entry: CatalogueEntry): CatalogueEntry {
  const variants = entry.variants.map(({ salePrice, ...variant }) => variant);
  return { ...entry, salePrice: null, saleStartsAt: null, saleEndsAt: null, variants };
}

/**
 * Sets sale prices `percent` below the regular prices. The regular prices are left untouched, so they apply again,
 * to the cent, when the sale ends.
 */
function withSale(
  entry: CatalogueEntry,
  { percent, startsAt, endsAt }: Extract<BulkEdit, { kind: 'sale' }>,
): CatalogueEntry | string {
  const reduced = (price: Cents): Cents => price - percentOf(price, percent);
  if (entry.price === 0) return 'Has no price';
  const after = {
    ...entry,
    salePrice: reduced(entry.price),
    saleStartsAt: startsAt,
    saleEndsAt: endsAt,
    variants: entry.variants.map((variant) =>
      variant.price === undefined ? variant : { ...variant, salePrice: reduced(variant.price) },
    ),
  };
  return areSalePricesValid(after) ? after : 'Its price is too low for that percentage';
}

/**
 * Applies `priceFor` to the product's price and to each variant's own price. If a sale price would then not be
 * below its price, an ended sale is cleared, while a running or planned sale blocks the change.
 */
function withPrices(
  entry: CatalogueEntry,
  sale: SaleState,
  priceFor: (price: Cents) => Cents,
): CatalogueEntry | string {
  const after = {
    ...entry,
    price: priceFor(entry.price),
    variants: entry.variants.map((variant) =>
      variant.price === undefined ? variant : { ...variant, price: priceFor(variant.price) },
    ),
  };
  if ([after, ...after.variants].some(({ price }) => price !== undefined && price <= 0))
    return 'It would cost nothing';
  if (areSalePricesValid(after)) return after;
  return sale === 'none' ? withoutSale(after) : 'It would not be above its sale price';
}

function areSalePricesValid(entry: CatalogueEntry): boolean {
  return [entry, ...entry.variants.map(({ sku }) => writtenPrices(entry, sku))].every(
    (prices) => prices.salePrice === null || (prices.salePrice > 0 && isReduced(prices)),
  );
}
