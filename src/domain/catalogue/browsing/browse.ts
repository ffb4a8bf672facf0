import { normalizeText } from '../../words.ts';
import { categoryInQuery, categoryKey } from '../categories.ts';
import type { Card, Listing } from '../listing.ts';
import { lowestPrices, pricePaid } from '../prices.ts';
import { chooseVariant } from '../product.ts';
import { isSameSize } from '../sizes.ts';

export const PAGE_SIZE = 24;

export const SORTS = {
  newest: { label: 'Newest', compare: (a, b) => b.id - a.id },
  'price-low': {
    label: 'Price: Low to High',
    compare: (a, b, size) => priceShown(a, size) - priceShown(b, size),
  },
  'price-high': {
    label: 'Price: High to Low',
    compare: (a, b, size) => priceShown(b, size) - priceShown(a, size),
  },
  name: { label: 'Name', compare: (a, b) => compareNames(a.name, b.name) },
} satisfies Record<string, { label: string; compare(a: Card, b: Card, size: string): number }>;

/** The price on a product's card: that of the size being filtered by, or else the lowest. */
function priceShown(product: Card, size: string): number {
  return size
    ? pricePaid(product, chooseVariant(product.variants, { size }))
    : pricePaid(lowestPrices(product));
}

/** Created on first use, because a collator is slow to create and most visits never sort by name. */
let collator: Intl.Collator | undefined;

function compareNames(a: string, b: string): number {
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(a, b);
}

/**
 * The catalogue's search, filters and sort order, and how many pages of results are shown. All are kept in the
 * URL's query.
 */
export interface View {
  search: string;
  category: string;
  size: string;
  sort: keyof typeof SORTS;
  pages: number;
}

export const WHOLE_CATALOGUE: View = { search: '', category: '', size: '', sort: 'newest', pages: 1 };

export function isSort(text: string): text is View['sort'] {
  return Object.hasOwn(SORTS, text);
}

export function viewFromQuery(query: string): View {
  const params = new URLSearchParams(query);
  const category = params.get('category') ?? '';
  const sort = params.get('sort') ?? '';
  return {
    // A redirect from Shopify's /search keeps its query, in which the search text is `q`.
    search: params.get('search') ?? params.get('q') ?? '',
    category: category === 'all' ? '' : category,
    size: params.get('size') ?? '',
    sort: isSort(sort) ? sort : 'newest',
    pages: Math.max(1, Number.parseInt(params.get('pages') ?? '') || 1),
  };
}

export function cataloguePath(view: Partial<View>): string {
  const defaults = new Map(Object.entries(WHOLE_CATALOGUE));
  const set = Object.entries(view).filter(([name, value]) => value !== defaults.get(name));
  const query = new URLSearchParams(
    set.map(([name, value]) => [name, name === 'category' ? categoryInQuery(String(value)) : String(value)]),
  ).toString();
  return `/products${query && `?${query}`}`;
}

type Searchable = Pick<Listing, 'name' | 'category'> & Partial<Pick<Listing, 'description'>>;

/** Caches each product's normalised text. Normalising a thousand descriptions per keystroke would lag. */
const folded = new WeakMap<Searchable, string>();

/** The products whose name, description or category contains the text. */
export function search<P extends Searchable>(products: readonly P[], text: string): P[] {
  const wanted = normalizeText(text);
  if (!wanted) return [...products];
  return products.filter((product) => {
    const known =
      folded.get(product) ??
      [product.name, product.description ?? '', product.category].map(normalizeText).join('\n');
    folded.set(product, known);
    return known.includes(wanted);
  });
}

export function filterAndSort<P extends Card>(products: readonly P[], view: View): P[] {
  const { category, size, sort } = view;
  return products
    .filter((product) => !category || categoryKey(product.category) === categoryKey(category))
    .filter(
      ({ variants }) =>
        !size || variants.some((variant) => isSameSize(variant.size, size) && variant.available > 0),
    )
    .sort((a, b) => (isByBestMatch(view) ? 0 : SORTS[sort].compare(a, b, size) || b.id - a.id));
}

/** Whether to keep the search's relevance order: there is search text, and the sort is the default. */
export function isByBestMatch({ search, sort }: View): boolean {
  return sort === 'newest' && search.trim() !== '';
}
