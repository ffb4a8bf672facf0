import { frontAndBack } from '../catalogue/picture.ts';
import { pricePaid, type OwnPriced, type Priced } from '../catalogue/prices.ts';
import type { Options, Product } from '../catalogue/product.ts';
import { formatDay, type Day } from '../dates.ts';
import type { OrderLine } from './line.stored.ts';

export const FINAL_SALE_NOTE = 'Final sale: no returns or exchanges';

export function orderLineOf(
  product: Pick<Product, 'id' | 'name' | 'pictures' | 'finalSale' | 'shipsOn'> & Priced,
  variant: Options & OwnPriced & { sku: string },
  quantity: number,
): OrderLine {
  const { id: productId, name, finalSale, shipsOn } = product;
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
    ...(shipsOn && { shipsOn }),
    quantity,
    unitPrice: pricePaid(product, variant),
  };
}

export function preOrderNote(shipsOn: Day): string {
  return `Pre-order: ships by ${formatDay(shipsOn)}`;
}

/**
 * The latest pre-order date among the lines, or null if there is none. The whole order waits for that day.
 */
export function preOrderDay(lines: readonly Pick<OrderLine, 'shipsOn'>[]): Day | null {
  return (
    lines
      .flatMap(({ shipsOn }) => shipsOn ?? [])
      .sort()
      .at(-1) ?? null
  );
}

/** The product id of a line with no goods: a gift card, or the price difference of an exchange. */
export const NO_PRODUCT = 0;

export function isGoods({ productId }: Pick<OrderLine, 'productId'>): boolean {
  return productId !== NO_PRODUCT;
}

/** Whether an order is only a payment, with nothing to ship, return or review. */
export function isPaymentOnly({ lines }: { lines: readonly Pick<OrderLine, 'productId'>[] }): boolean {
  return !lines.some(isGoods);
}
