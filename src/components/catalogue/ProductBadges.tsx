import type { ReactNode } from 'react';
import type { Card } from '../../domain/catalogue/listing.ts';
import { isOnSale } from '../../domain/catalogue/prices.ts';
import { isSoldOut } from '../../domain/catalogue/product.ts';

export function ProductBadges({ product }: { product: Card }): ReactNode {
  return (
    <span className="badges">
      {product.isNew && product.opensAt === null && <span className="badge">New</span>}
      {isOnSale(product) && <span className="badge">Sale</span>}
      {product.opensAt !== null && <span className="badge tone-amber">Coming soon</span>}
      {product.opensAt === null && isSoldOut(product.variants) && (
        <span className="badge tone-red">Sold out</span>
      )}
      {product.shipsOn && <span className="badge">Pre-order</span>}
    </span>
  );
}
