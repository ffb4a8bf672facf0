// Changes to a product's sizes and colours that keep every SKU they can, and with it the stock.
import type { CatalogueEntry } from './product.schema.ts';
import type { Options } from './product.ts';

type Option = keyof Options;

const OTHER = { size: 'color', color: 'size' } as const;

/** The first size or colour goes to the variants that there are. Each further one is made in all of the other. */
export function addOption(
  entry: CatalogueEntry,
  option: Option,
  value: string,
  newSku: () => string,
): CatalogueEntry {
  const { variants } = entry;
  if (!value || variants.some((variant) => variant[option] === value)) return entry;
  if (variants.every((variant) => variant[option] === null)) {
    return { ...entry, variants: variants.map((variant) => ({ ...variant, [option]: value })) };
  }
  const added = [...new Set(variants.map((variant) => variant[OTHER[option]]))].map((other) => ({
    sku: newSku(),
    size: null,
    color: null,
    stock: 0,
    [option]: value,
    [OTHER[option]]: other,
  }));
  return { ...entry, variants: [...variants, ...added] };
}

export function removeOption(entry: CatalogueEntry, option: Option, value: string): CatalogueEntry {
  const rest = entry.variants.filter((variant) => variant[option] !== value);
  const variants = rest.length > 0 ? rest : entry.variants.map((variant) => ({ ...variant, [option]: null }));
  return option === 'size' ? { ...entry, variants } : recolored({ ...entry, variants }, value, undefined);
}

export function renameColor(entry: CatalogueEntry, from: string, to: string): CatalogueEntry {
  if (!to || entry.variants.some(({ color }) => color === to)) return entry;
  const variants = entry.variants.map((variant) =>
    variant.color === from ? { ...variant, color: to } : variant,
  );
  return recolored({ ...entry, variants }, from, to);
}

function recolored(entry: CatalogueEntry, from: string, to: string | undefined): CatalogueEntry {
  const { [from]: hex, ...others } = entry.swatches;
  const images = entry.images.map((image) => (image.color === from ? { ...image, color: to } : image));
  return { ...entry, images, swatches: to && hex ? { ...others, [to]: hex } : others };
}
