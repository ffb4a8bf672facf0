import { formatMoney, type Cents } from '../../money.ts';
import { isSame } from '../../same.ts';
import type { CatalogueEntry } from '../product.schema.ts';
import { describeOptions } from '../product.ts';

type Field = Exclude<keyof CatalogueEntry, 'id' | 'handle'>;

/** Each field's name, as the admin's product editor labels it. */
const LABELS: Record<Field, string> = {
  name: 'name',
  description: 'description',
  category: 'category',
  price: 'price',
  salePrice: 'sale price',
  saleStartsAt: 'sale start',
  saleEndsAt: 'sale end',
  releaseAt: 'release time',
  limitPerOrder: 'limit per order',
  limitPerCustomer: 'limit per customer',
  holdMinutes: 'hold time',
  shipsOn: 'pre-order date',
  isNew: 'new',
  isFeatured: 'featured',
  finalSale: 'final sale',
  hidden: 'hidden',
  fabric: 'fabric',
  fit: 'fit',
  care: 'care',
  origin: 'origin',
  gender: 'gender',
  ageGroup: 'age group',
  swatches: 'swatches',
  images: 'photos',
  variants: 'sizes, colors or weights',
};

/** Describes an edit to a product, such as "Changed price from $30.00 to $35.00, photos, hidden to yes". */
export function describeEdit(before: CatalogueEntry, after: CatalogueEntry): string {
  // The cast is safe: Object.keys is typed as string[], but LABELS has exactly the keys of Field.
  const changed = (Object.keys(LABELS) as Field[]).filter((field) => !isSame(before[field], after[field]));
  const changes = changed.map((field) => {
    if (field === 'price' || field === 'salePrice')
      return `${LABELS[field]} from ${priceText(before[field])} to ${priceText(after[field])}`;
    if (field === 'variants') return describeVariants(before, after);
    return typeof after[field] === 'boolean'
      ? `${LABELS[field]} to ${after[field] ? 'yes' : 'no'}`
      : LABELS[field];
  });
  return changes.length > 0 ? `Changed ${changes.join(', ')}` : 'Saved with no change';
}

function priceText(price: Cents | null): string {
  return price === null ? 'none' : formatMoney(price);
}

function describeVariants(before: CatalogueEntry, after: CatalogueEntry): string {
  const repriced = after.variants.flatMap((variant) => {
    const earlier = before.variants.find(({ sku }) => sku === variant.sku);
    return (['price', 'salePrice'] as const)
      .filter((field) => earlier && earlier[field] !== variant[field])
      .map(
        (field) =>
          `${LABELS[field]} of ${describeOptions(variant)} from ${priceText(earlier?.[field] ?? null)} to ${priceText(variant[field] ?? null)}`,
      );
  });
  const [unpricedBefore, unpricedAfter] = [before, after].map(({ variants }) =>
    variants.map(({ price, salePrice, ...rest }) => rest),
  );
  return [...repriced, ...(isSame(unpricedBefore, unpricedAfter) ? [] : [LABELS.variants])].join(', ');
}
