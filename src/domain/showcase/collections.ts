import { slugOf } from '../words.ts';
import type { Collection } from './showcase.stored.ts';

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

/** Shopify's /collections/all is the whole catalogue, and so it is here. */
export function isCollectionSlug(slug: string): boolean {
  return slug !== 'all' && slug === slugOf(slug) && /^[\p{L}\p{N}]/u.test(slug);
}

export function collectionPath(slug: string, page = 1): string {
  return `/collections/${encodeURIComponent(slug)}${page > 1 ? `/${page}` : ''}`;
}

export function categorySlug(category: string): string {
  return isCollectionSlug(slugOf(category)) ? slugOf(category) : 'other';
}

/** A collection with a category's address takes that page over: the rest of the category follows its own products. */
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
