import type { Card } from '../listing.ts';
import { isInStock } from '../product.ts';

const SHOWN = 4;

/** Others of its category first, the nearest in age first, and what can be bought before what cannot. */
export function relatedTo<P extends Card>(product: P, products: readonly P[]): P[] {
  const remoteness = (other: P): number =>
    (isInStock(other.variants) ? 0 : 2) + (other.category === product.category ? 0 : 1);
  const distance = ({ id }: P): number => Math.abs(id - product.id);
  return products
    .filter(({ id }) => id !== product.id)
    .map((other) => ({ other, rank: remoteness(other) }))
    .sort((a, b) => a.rank - b.rank || distance(a.other) - distance(b.other))
    .slice(0, SHOWN)
    .map(({ other }) => other);
}
