import type { ReactNode } from 'react';
import type { Card } from '../../domain/catalogue/listing.ts';
import { island } from '../Boundary.tsx';
import { useHydratedRef } from '../use-hydrated-ref.ts';
import { useLive } from '../use-live.ts';
import { ProductCard } from './ProductCard.tsx';

interface Props {
  products: Card[];
  /** How many of the first cards are in view when the page opens, and so load their pictures at once. */
  eager?: number;
}

/** A grid of cards for a fixed list of products, such as the featured ones. */
export const ProductRow = island(function ProductRow({ products, eager = 0 }: Props): ReactNode {
  const live = useLive();
  return (
    <div className="cards" ref={useHydratedRef()}>
      {live(products).map((product, index) => (
        <ProductCard key={product.id} product={product} eager={index < eager} />
      ))}
    </div>
  );
});
