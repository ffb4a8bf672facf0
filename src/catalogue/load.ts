import { type CatalogueEntry, parseCatalogue } from '../domain/catalogue.schema.ts';
import { isRemote, type Picture, pictureStem } from '../domain/picture.ts';
import { colorsOf, type Product } from '../domain/product.ts';
import { compareSizes } from '../domain/sizes.ts';

/** `hashes` has the content hash of each file in content/images. */
export function loadProducts(file: unknown, hashes: Record<string, string>): Product[] {
  return parseCatalogue(file).products.map((entry) => {
    const { images, variants, ...fields } = entry;
    const colors = colorsOf(variants);
    const colorRank = (color: string | null): number => colors.indexOf(color ?? '');
    return {
      ...fields,
      pictures: picturesIn(entry, hashes),
      variants: variants
        .map(({ stock, ...variant }) => ({ ...variant, openingStock: stock }))
        .sort((a, b) => compareSizes(a.size, b.size) || colorRank(a.color) - colorRank(b.color)),
    };
  });
}

function picturesIn({ name, images }: CatalogueEntry, hashes: Record<string, string>): Picture[] {
  return images.map(({ src, color = null, view = null }, index) => {
    if (isRemote(src)) return { source: src, color, view };
    const hash = hashes[src];
    if (!hash) {
      throw new Error(
        `content/products.json: ${name}, images[${index}].src: "${src}" is not in content/images`,
      );
    }
    return { source: pictureStem(src, hash), color, view };
  });
}
