import type { Card } from '../listing.ts';
import { isInStock } from '../product.ts';

const SHOWN = 4;

/**
 * The products to suggest beside `product`. Those in stock come first, then those of the same category, then
 * those with the nearest id, which were added at about the same time.
 */
export function relatedTo<P extends Card>(product: P, products: readonly P[]): P[] {
  const rankOf = (other: P): number =>
    (isInStock(other.variants) ? 0 : 2) + (other.category === product.category ? 0 : 1);
  const distance = ({ id }: P): number => Math.abs(id - product.id);
  return products
    .filter(({ id }) => id !== product.id)
    .map((other) => ({ other, rank: rankOf(other) }))
    .sort((a, b) => a.rank - b.rank || distance(a.other) - distance(b.other))
    .slice(0, SHOWN)
    .map(({ other }) => other);
}
