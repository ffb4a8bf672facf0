import type { ReactNode } from 'react';
import type { Card } from '../../domain/catalogue/listing.ts';
import { island } from '../Boundary.tsx';
import { useAwake } from '../use-awake.ts';
import { useLive } from '../use-live.ts';
import { ProductCard } from './ProductCard.tsx';

/** A fixed choice of products, such as the featured ones. */
export const ProductRow = island(function ProductRow({ products }: { products: Card[] }): ReactNode {
  const live = useLive();
  return (
    <div className="cards" ref={useAwake()}>
      {live(products).map((product) => (
        <ProductCard key={product.id} product={product} />
      ))}
    </div>
  );
});
