import { isSame } from '../../same.ts';
import type { CatalogueEntry } from '../product.schema.ts';
import { optionsKey } from '../product.ts';

/** Three-way merge of two people's edits to the product `base`. If both changed a field, `mine` wins. */
export function mergeEntries(
  base: CatalogueEntry,
  mine: CatalogueEntry,
  theirs: CatalogueEntry,
  newSku: () => string,
): CatalogueEntry {
  // If `mine` and `theirs` gave one SKU different options, as when each adds the product's first colour, keep
  // both variants by giving the variant in `mine` a new SKU.
  const myVariants = mine.variants.map((variant) => {
    const [before, their] = [base, theirs].map(({ variants }) =>
      variants.find(({ sku }) => sku === variant.sku),
    );
    const isContested = before && their && new Set([before, their, variant].map(optionsKey)).size === 3;
    return isContested ? { ...variant, sku: newSku() } : variant;
  });
  const kept = base.variants.filter(
    ({ sku }) =>
      myVariants.some((each) => each.sku === sku) || !mine.variants.some((each) => each.sku === sku),
  );
  const variants = mergeLists(kept, myVariants, theirs.variants, ({ sku }) => sku);
  return {
    ...mergeFields(base, mine, theirs),
    swatches: mergeFields(base.swatches, mine.swatches, theirs.swatches),
    images: mergeLists(base.images, mine.images, theirs.images, ({ src, color = '' }) => `${src} ${color}`),
    variants: [...Map.groupBy(variants, optionsKey).values()].flatMap((duplicates) => duplicates.slice(-1)),
  };
}

function mergeFields<T extends object>(base: T, mine: T, theirs: T): T {
  // The cast is needed because Object.keys is typed as string[]. These objects have only the keys of T.
  const names = Object.keys({ ...base, ...mine, ...theirs }) as (keyof T)[];
  const merged = names.map((name) => [name, (isSame(mine[name], base[name]) ? theirs : mine)[name]]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

/** Three-way merge of a list, by key. It keeps the order of `mine`, then adds what is new in `theirs`. */
function mergeLists<T>(base: T[], mine: T[], theirs: T[], keyOf: (item: T) => string): T[] {
  if (isSame(mine, base)) return theirs;
  const byKey = (items: T[]): Record<string, T> =>
    Object.fromEntries(items.map((item) => [keyOf(item), item]));
  const merged = mergeFields(byKey(base), byKey(mine), byKey(theirs));
  return [...new Set([...mine, ...theirs].map(keyOf))].flatMap((key) => merged[key] ?? []);
}
