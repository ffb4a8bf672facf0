import MiniSearch, { type SearchOptions } from 'minisearch';
import { normalizeText, singular } from '../../words.ts';
import type { Listing } from '../listing.ts';
import { colorsOf, isInStock } from '../product.ts';
import { isSameSize } from '../sizes.ts';
import { search } from './browse.ts';

export type Search = (text: string) => Listing[];

const FIELDS: Record<string, (product: Listing) => string> = {
  name: ({ name }) => name,
  category: ({ category }) => category,
  colors: ({ variants }) => colorsOf(variants).join(' '),
  description: ({ description }) => description,
};

/** Synonyms to index along with a word of a product's text, keyed by that word's singular form. */
const ALSO_CALLED = new Map(
  Object.entries({
    tee: ['tshirt'],
    tshirt: ['tee'],
    cap: ['hat'],
    beanie: ['hat'],
    hoodie: ['sweatshirt'],
    pant: ['trouser'],
    gray: ['grey'],
    grey: ['gray'],
  }).map(([word, others]) => [singular(word), others]),
);

const AS_TYPED: SearchOptions = {
  combineWith: 'AND',
  boost: { name: 6, category: 3, colors: 2 },
  // One-letter terms are skipped: as prefixes they match too many words.
  processTerm: (term) => term.length > 1 && singular(term),
  prefix: true,
};

/**
 * Indexes the products and returns a search function. The search finds products that have every word of the
 * query, in any order and singular or plural, and also those that contain the query exactly. Matches in the
 * name come first. Typos are tolerated only when nothing else is found.
 */
export async function indexWords(products: readonly Listing[]): Promise<Search> {
  const index = new MiniSearch<{ id: number; product: Listing }>({
    fields: Object.keys(FIELDS),
    extractField: ({ id, product }, field) => FIELDS[field]?.(product) ?? id,
    tokenize: (text) =>
      normalizeText(text)
        .replaceAll("'", '')
        .replace(/\bt[- ]shirt/g, 'tshirt')
        .match(/[\p{L}\p{N}]+/gu) ?? [],
    processTerm: (term) => [...new Set([term, singular(term), ...(ALSO_CALLED.get(singular(term)) ?? [])])],
  });
  // Indexed in small chunks, so that the page stays responsive while the shopper types.
  await index.addAllAsync(
    products.map((product, id) => ({ id, product })),
    { chunkSize: 10 },
  );

  const byWords = (text: string, options: SearchOptions): Listing[] =>
    index
      .search(text, {
        ...AS_TYPED,
        ...options,
        boostDocument: (id) => (isInStock(products[id]?.variants ?? []) ? 1 : 0.8),
      })
      .flatMap(({ id }) => products[id] ?? []);

  return (text) => {
    const containing = search(products, text);
    const wanted = normalizeText(text);
    const found = [
      ...byWords(text, { fields: ['name'] }),
      ...containing.filter(({ name }) => normalizeText(name).includes(wanted)),
      ...byWords(text, {}),
      ...containing,
    ];
    if (found.length > 0) return [...new Set(found)];

    // Sizes are not indexed. So try each word as a size, and search for the remaining words among the products
    // that come in that size.
    const words = wanted.split(' ');
    const inSize = words.flatMap((size, index) => {
      const hasSize = ({ variants }: Listing): boolean =>
        variants.some((variant) => isSameSize(variant.size, size));
      return products.some(hasSize) ? byWords(words.toSpliced(index, 1).join(' '), {}).filter(hasSize) : [];
    });
    return inSize.length > 0
      ? [...new Set(inSize)]
      : byWords(text, { fuzzy: (term) => term.length > 3 && 0.25 });
  };
}
