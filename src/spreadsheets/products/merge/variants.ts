import type { Priced } from '../../../domain/catalogue/prices.ts';
import type { CatalogueEntry } from '../../../domain/catalogue/product.schema.ts';
import { optionsKey } from '../../../domain/catalogue/product.ts';
import { compareSizes } from '../../../domain/catalogue/size-order.ts';
import { describeVariant, type DraftProduct, type DraftVariant } from '../draft.ts';
import type { AddNote } from '../notes.ts';
import { ownPricesOf } from './prices.ts';
import { skuKey } from './skus.ts';

type Variant = CatalogueEntry['variants'][number];

interface Skus {
  newSku(variant: DraftVariant): string;
  /** The SKUs that keep their existing stock, whatever the imported file says. */
  countedSkus: ReadonlySet<string>;
}

/**
 * A product's variants after an import, sorted by size within each colour. Existing variants keep their SKUs.
 */
export function mergeVariants(
  draft: DraftProduct,
  current: readonly Variant[],
  prices: Priced,
  { newSku, countedSkus }: Skus,
  note: AddNote,
): Variant[] {
  if (!draft.hasOptionColumns && current.some(({ size, color }) => size ?? color)) {
    note('option', 'the file has no option columns, so the variants and their stock are as they were');
    return [...current];
  }

  const matches = matchVariants(draft.variants, current);
  return inSizeOrder(draft.variants).map((variant) => {
    const match = matches.get(variant);
    if (match && variant.sku && skuKey(variant.sku) !== skuKey(match.sku)) {
      note('sku', `${match.sku} is kept, though the file has "${variant.sku}"`);
    }
    const grams = variant.grams ?? match?.grams;
    return {
      sku: match?.sku ?? newSku(variant),
      size: variant.size,
      color: variant.color,
      stock: match && countedSkus.has(match.sku) ? match.stock : chooseStock(variant, match, note),
      ...(grams !== undefined && { grams }),
      ...ownPricesOf(variant, draft.variants, prices, note),
    };
  });
}

/**
 * Pairs imported variants with existing ones: first by size and colour, then by SKU, which finds those that
 * were renamed.
 */
function matchVariants(
  drafts: readonly DraftVariant[],
  current: readonly Variant[],
): Map<DraftVariant, Variant> {
  const matches = new Map<DraftVariant, Variant>();
  const unmatched = new Set(current);

  for (const keyOf of [optionsKey, ({ sku }: DraftVariant | Variant) => skuKey(sku ?? '')]) {
    const candidates = new Map([...unmatched].map((variant) => [keyOf(variant), variant]));
    for (const draft of drafts.filter((variant) => !matches.has(variant))) {
      const match = candidates.get(keyOf(draft));
      if (match && unmatched.delete(match)) matches.set(draft, match);
    }
  }
  return matches;
}

/** Groups variants by colour, in the file's order, and sorts each colour from smallest size to largest. */
function inSizeOrder(variants: readonly DraftVariant[]): DraftVariant[] {
  return [...Map.groupBy(variants, ({ color }) => color).values()].flatMap((ofOneColor) =>
    ofOneColor.sort((a, b) => compareSizes(a.size, b.size)),
  );
}

function chooseStock(variant: DraftVariant, match: Variant | undefined, note: AddNote): number {
  if (!variant.counted && match) return match.stock;
  const stock = variant.stock ?? 0;
  if (stock < 0) note('stock', `${describeVariant(variant)} has ${stock}, taken as 0`);
  if (!variant.counted) {
    note(
      'uncounted',
      variant.stock === null ? 'no count in the file, so 0' : 'not tracked, so the count may be stale',
    );
  }
  return Math.max(stock, 0);
}

/** Maps each surviving colour's old name to its new one. A rename is detected by the variants' SKUs. */
export function colorRenames(before: readonly Variant[], after: readonly Variant[]): Map<string, string> {
  const colorsBySku = new Map(after.map(({ sku, color }) => [sku, color]));
  const remaining = new Set(colorsBySku.values());
  const names = new Map<string, string>();
  for (const { sku, color } of before) {
    const now = remaining.has(color) ? color : colorsBySku.get(sku);
    if (color && now) names.set(color, now);
  }
  return names;
}
