import type { Edits } from '../../domain/catalogue/edits.stored.ts';
import { isRemote, isUpload } from '../../domain/catalogue/picture.ts';
import { withEdits } from '../../domain/catalogue/product-entry.ts';
import type { CatalogueEntry } from '../../domain/catalogue/product.schema.ts';
import { toTimestamp } from '../../domain/dates.ts';
import type { Cents } from '../../domain/money.ts';
import { invalid, Refusal } from '../../domain/refusal.ts';
import { slugOf } from '../../domain/slug.ts';
import type { Shop } from '../shop.ts';

/** Refuses a new sale price if the sale's end time has passed, because that price would never apply. */
export function requireSaleNotEnded(
  { settings, now }: Shop,
  entry: CatalogueEntry,
  before: CatalogueEntry | null,
): void {
  const { saleEndsAt } = entry;
  const salePricesOf = ({ salePrice, variants }: CatalogueEntry): Cents[] =>
    [salePrice, ...variants.map((variant) => variant.salePrice)].flatMap((price) => price ?? []);
  const earlier = before ? salePricesOf(before) : [];
  const hasNewSalePrice = salePricesOf(entry).some((price) => !earlier.includes(price));
  if (!hasNewSalePrice || !saleEndsAt || toTimestamp(saleEndsAt, settings.timeZone) > now()) return;
  throw invalid([
    ['product.saleEndsAt', 'is in the past, so the sale price would never apply. Change it or clear it'],
  ]);
}

/** Refuses a product that has a duplicate SKU, an unknown picture or, if it is new, another product's name. */
export function requireValidInCatalogue(
  shop: Shop,
  edits: Edits,
  entry: CatalogueEntry,
  file: CatalogueEntry | null,
  { isNew = false } = {},
): void {
  const others = [...shop.products, ...withEdits(shop.products, edits)].filter(({ id }) => id !== entry.id);
  const skus = entry.variants.map(({ sku }) => sku);
  const repeatsOwnSku = new Set(skus).size < skus.length;
  const usesOthersSku = others.some(({ variants }) => variants.some(({ sku }) => skus.includes(sku)));
  if (repeatsOwnSku || usesOthersSku) {
    throw new Refusal('invalid_request', 'A SKU of this product is used more than once.');
  }
  const isNameTaken = withEdits(shop.products, edits).some(
    ({ id, name }) => id !== entry.id && slugOf(name) === slugOf(entry.name),
  );
  if (isNew && isNameTaken) throw new Refusal('invalid_request', 'Another product has that name.');
  const areAllPicturesKnown = entry.images.every(
    ({ src }) => isUpload(src) || isRemote(src) || file?.images.some((image) => image.src === src),
  );
  if (!areAllPicturesKnown) {
    throw new Refusal('invalid_request', 'One of the pictures is not known.');
  }
}
