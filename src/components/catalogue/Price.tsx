import type { ReactNode } from 'react';
import { type Priced, pricePaid } from '../../domain/catalogue/product.ts';
import { formatMoney } from '../../domain/money.ts';

export function Price({ product }: { product: Priced }): ReactNode {
  return (
    <span className="price">
      <span>{formatMoney(pricePaid(product))}</span>
      {product.salePrice !== null && (
        <s>
          <span className="visually-hidden">Regular price </span>
          {formatMoney(product.price)}
        </s>
      )}
    </span>
  );
}
