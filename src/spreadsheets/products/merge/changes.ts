import { writtenPrices } from '../../../domain/catalogue/product-entry.ts';
import type { CatalogueEntry } from '../../../domain/catalogue/product.schema.ts';
import { isSame } from '../../../domain/same.ts';
import { describeVariant } from '../draft.ts';
import { describePrices } from './prices.ts';

/** Lists the changes that an import made to an existing product, in a few words each. */
export function describeChanges(before: CatalogueEntry, after: CatalogueEntry): string[] {
  return [
    ...change('name', `"${before.name}"`, `"${after.name}"`),
    ...change('category', before.category, after.category),
    ...change('price', describePrices(before), describePrices(after)),
    ...(before.hidden === after.hidden ? [] : [after.hidden ? 'now hidden' : 'now visible']),
    ...(before.isFeatured === after.isFeatured
      ? []
      : [after.isFeatured ? 'now featured' : 'no longer featured']),
    ...(before.description === after.description ? [] : ['description']),
    ...(isSame(before.images, after.images) ? [] : ['pictures']),
    ...variantChanges(before, after),
  ];
}

function variantChanges(before: CatalogueEntry, after: CatalogueEntry): string[] {
  const unseen = new Map(before.variants.map((variant) => [variant.sku, variant]));
  const changes = after.variants.flatMap((variant) => {
    const label = describeVariant(variant);
    const old = unseen.get(variant.sku);
    if (!old) return `added ${label}`;
    unseen.delete(variant.sku);
    return [
      ...change('renamed', describeVariant(old), label),
      ...change(`opening stock of ${label}`, old.stock, variant.stock),
      ...(isSame([old.price, old.salePrice], [variant.price, variant.salePrice])
        ? []
        : change(
            `price of ${label}`,
            describePrices(writtenPrices(before, old.sku)),
            describePrices(writtenPrices(after, old.sku)),
          )),
      ...(old.grams === variant.grams ? [] : ['weights']),
    ];
  });
  return [
    ...new Set(changes),
    ...[...unseen.values()].map((variant) => `removed ${describeVariant(variant)}`),
  ];
}

function change<Value extends string | number>(subject: string, before: Value, after: Value): string[] {
  return before === after ? [] : [`${subject} ${before} → ${after}`];
}
