import { SKU_PATTERN } from '../../../domain/catalogue/limits.ts';
import type { DraftVariant } from '../draft.ts';
import type { AddNote } from '../notes.ts';

/** Gives a new variant a SKU that has never been used. A reused SKU would inherit the old variant's stock. */
export type IssueSku = (productId: number, variant: DraftVariant, note: AddNote) => string;

/** The longest generated SKU before a suffix such as "-2", which must also fit in a SKU's 50 characters. */
const STEM_LENGTH = 44;

export function skuIssuer(everUsed: readonly string[], inFile: readonly DraftVariant[]): IssueSku {
  const taken = new Set(everUsed.map(skuKey));
  const inFileBySku = Map.groupBy(inFile, ({ sku }) => skuKey(sku ?? ''));

  function whyUnusable(sku: string): string | null {
    if (!SKU_PATTERN.test(sku)) return 'is not a valid SKU';
    if (taken.has(skuKey(sku))) return "is or was another variant's";
    if (inFileBySku.get(skuKey(sku))?.length !== 1) return 'is repeated in the file';
    return null;
  }

  function generate(productId: number, variant: DraftVariant): string {
    const stem = skuStem(productId, variant);
    let sku = stem;
    for (let suffix = 2; taken.has(sku) || inFileBySku.has(sku); suffix++) sku = `${stem}-${suffix}`;
    taken.add(sku);
    return sku;
  }

  return (productId, variant, note) => {
    const problem = variant.sku && whyUnusable(variant.sku);
    if (variant.sku && !problem) return variant.sku;
    const sku = generate(productId, variant);
    note('sku', problem ? `${sku}, as "${variant.sku}" ${problem}` : 'made up, as the file has none');
    return sku;
  };
}

/** A key for comparing SKUs. It ignores case, because people read SKUs aloud and retype them. */
export function skuKey(sku: string): string {
  return sku.toUpperCase();
}

/** Builds a SKU from the product id, colour and size, such as "P12-NAVY-XL". */
function skuStem(productId: number, { color, size }: DraftVariant): string {
  return skuKey([`P${productId}`, color, size].join(' '))
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^A-Z0-9.]+/g, '-')
    .slice(0, STEM_LENGTH)
    .replace(/[.-]+$/, '');
}
