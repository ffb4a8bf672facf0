import type { Edits } from '../../domain/catalogue/edits.stored.ts';
import { isRemote, isUpload } from '../../domain/catalogue/picture.ts';
import { pictureSourcesOf, withEdits } from '../../domain/catalogue/product-entry.ts';
import type { CatalogueEntry } from '../../domain/catalogue/product.schema.ts';
import { toTimestamp } from '../../domain/dates.ts';
import type { Cents } from '../../domain/money.ts';
import { invalid, Refusal } from '../../domain/refusal.ts';
import { slugOf } from '../../domain/slug.ts';
import { skuOwners } from '../catalogue/skus.ts';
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

/** Refuses a new product that has another product's name. */
export function requireUnusedName(shop: Shop, edits: Edits, entry: CatalogueEntry): void {
  if (withEdits(shop.products, edits).some(({ name }) => slugOf(name) === slugOf(entry.name)))
    throw new Refusal('invalid_request', 'Another product has that name.');
}

/** Refuses products that are about to be saved, if one has a duplicate SKU or an unknown picture. */
export function requireValidInCatalogue(
  shop: Shop,
  edits: Edits,
  saves: readonly { entry: CatalogueEntry; before: CatalogueEntry | null }[],
): void {
  const owners = skuOwners(shop, edits);
  const sources = pictureSourcesOf(shop.products);
  for (const { entry, before } of saves) {
    const subject = saves.length > 1 ? entry.name : 'this product';
    const skus = entry.variants.map(({ sku }) => sku);
    const repeatsOwnSku = new Set(skus).size < skus.length;
    if (repeatsOwnSku || skus.some((sku) => (owners.get(sku) ?? entry.id) !== entry.id))
      throw new Refusal('invalid_request', `A SKU of ${subject} is used more than once.`);
    for (const sku of skus) owners.set(sku, entry.id);

    const isKnown = (src: string): boolean =>
      isUpload(src) ||
      isRemote(src) ||
      sources.has(src) ||
      Boolean(before?.images.some((image) => image.src === src));
    if (!entry.images.every(({ src }) => isKnown(src)))
      throw new Refusal('invalid_request', 'One of the pictures is not known.');
  }
}
