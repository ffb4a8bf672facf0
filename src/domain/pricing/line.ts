import { frontAndBack } from '../catalogue/picture.ts';
import { type OwnPriced, type Priced, pricePaid } from '../catalogue/prices.ts';
import type { Options, Product } from '../catalogue/product.ts';
import type { OrderLine } from './line.stored.ts';

export const FINAL_SALE_NOTE = 'Final sale: no returns or exchanges';

export function orderLineOf(
  product: Pick<Product, 'id' | 'name' | 'pictures' | 'finalSale'> & Priced,
  variant: Options & OwnPriced & { sku: string },
  quantity: number,
): OrderLine {
  const { id: productId, name, finalSale } = product;
  const { sku, size, color } = variant;
  const picture = frontAndBack(product.pictures, color).front;
  return {
    productId,
    sku,
    name,
    size,
    color,
    picture,
    finalSale,
    quantity,
    unitPrice: pricePaid(product, variant),
  };
}

/** The product id of a line that is only money, such as the difference after an exchange. */
export const NO_PRODUCT = 0;

export function isGoods({ productId }: Pick<OrderLine, 'productId'>): boolean {
  return productId !== NO_PRODUCT;
}
