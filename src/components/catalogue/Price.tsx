import type { ReactNode } from 'react';
import {
  lowestPrices,
  type OwnPriced,
  type PricedProduct,
  pricePaid,
  pricesOf,
} from '../../domain/catalogue/prices.ts';
import { formatMoney } from '../../domain/money.ts';

/** Shows a variant's price or, if no variant is given, the product's lowest price. */
export function Price({
  product,
  variant,
}: {
  product: PricedProduct;
  variant?: OwnPriced | undefined;
}): ReactNode {
  const { varies, ...prices } = variant
    ? { ...pricesOf(product, variant), varies: false }
    : lowestPrices(product);
  return (
    <span className="price">
      <span>{`${varies ? 'From ' : ''}${formatMoney(pricePaid(prices))}`}</span>
      {prices.salePrice !== null && (
        <s>
          <span className="visually-hidden">Regular price </span>
          {formatMoney(prices.price)}
        </s>
      )}
    </span>
  );
}
