import { slugOf } from '../slug.ts';

export interface Collection {
  slug: string;
  title: string;
  description: string;
  picture: string;
  /** The handles of its products, in display order. */
  products: string[];
  inMenu: boolean;
  hidden: boolean;
}

interface Listed {
  handle: string;
  category: string;
}

/** A collection or a category, with the products that its page shows. */
export interface CollectionPage<P> extends Omit<Collection, 'products' | 'hidden'> {
  products: P[];
}

export function blankCollection(slug: string): Collection {
  return { slug, title: '', description: '', picture: '', products: [], inMenu: false, hidden: false };
}

/** The collection with this slug, or a blank collection if there is none. */
export function collectionIn({ collections }: { collections: Collection[] }, slug: string): Collection {
  return collections.find((each) => each.slug === slug) ?? blankCollection(slug);
}

/** Collections by slug, each perhaps with only some of its fields. */
export type CollectionsBySlug = Record<string, Partial<Omit<Collection, 'slug'>>>;

export function bySlug(collections: readonly Collection[]): CollectionsBySlug {
  return Object.fromEntries(collections.map(({ slug, ...fields }) => [slug, fields]));
}

export function collectionsIn({ collections }: { collections: CollectionsBySlug }): Collection[] {
  // The slug is the fallback title. Staff's edits store only the changed fields, so a collection can lack a title
  // if staff edited it and it was then removed from content/.
  return Object.entries(collections).map(([slug, fields]) => ({
    ...blankCollection(slug),
    title: slug,
    ...fields,
  }));
}

/**
 * Whether a collection may have this slug. "all" is reserved: as on Shopify, it means the whole catalogue.
 */
export function isCollectionSlug(slug: string): boolean {
  return slug !== 'all' && slug === slugOf(slug) && /^[\p{L}\p{N}]/u.test(slug);
}

export function collectionPath(slug: string, page = 1): string {
  return `/collections/${encodeURIComponent(slug)}${page > 1 ? `/${page}` : ''}`;
}

export function categorySlug(category: string): string {
  return isCollectionSlug(slugOf(category)) ? slugOf(category) : 'other';
}

/** Whether the collection lists the product, or stands in for the page of the product's category. */
export function isInCollection(
  { slug, products, hidden }: Collection,
  { handle, category }: Listed,
): boolean {
  return products.includes(handle) || (!hidden && categorySlug(category) === slug);
}

/**
 * The page of each visible collection and each category. A collection with the same slug as a category
 * replaces that category's page, and lists its own products first, then the rest of the category.
 */
export function collectionPages<P extends Listed>(
  collections: readonly Collection[],
  products: readonly P[],
): CollectionPage<P>[] {
  const byHandle = new Map(products.map((product) => [product.handle, product]));
  const byCategory = Map.groupBy(products, ({ category }) => categorySlug(category));
  const shown = collections.filter(({ hidden }) => !hidden);
  const categories = [...byCategory]
    .filter(([slug]) => !shown.some((each) => each.slug === slug))
    .map(([slug, [first]]) => ({ ...blankCollection(slug), title: first?.category ?? slug }));
  return [...shown, ...categories].map(({ hidden, ...page }) => {
    const chosen = page.products.flatMap((handle) => byHandle.get(handle) ?? []);
    return { ...page, products: [...new Set([...chosen, ...(byCategory.get(page.slug) ?? [])])] };
  });
}
