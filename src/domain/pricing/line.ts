import { frontAndBack } from '../catalogue/picture.ts';
import { type Options, type Priced, pricePaid, type Product } from '../catalogue/product.ts';
import type { OrderLine } from './line.stored.ts';

export const FINAL_SALE_NOTE = 'Final sale: no returns or exchanges';

export function orderLineOf(
  product: Pick<Product, 'id' | 'name' | 'pictures' | 'finalSale'> & Priced,
  { sku, size, color }: Options & { sku: string },
  quantity: number,
): OrderLine {
  const { id: productId, name, finalSale } = product;
  const picture = frontAndBack(product.pictures, color).front;
  return { productId, sku, name, size, color, picture, finalSale, quantity, unitPrice: pricePaid(product) };
}
