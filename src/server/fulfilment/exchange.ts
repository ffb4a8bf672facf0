import { frontAndBack } from '../../domain/catalogue/picture.ts';
import { pricePaid } from '../../domain/catalogue/prices.ts';
import { describeItem, type Product } from '../../domain/catalogue/product.ts';
import { beginExchange } from '../../domain/fulfilment/exchange.ts';
import type { LineUnits, Order } from '../../domain/orders/order.stored.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import { readProducts } from '../catalogue/products.ts';
import { readOrder } from '../orders/record.ts';
import type { Shop } from '../shop.ts';
import { amendOrder, queuedRefusal, type Safeguards } from './amend.ts';

/** Swaps units of an order line for another size or colour of the same product. */
export async function exchangeLine(
  shop: Shop,
  serial: number,
  { id, sku, ...share }: LineUnits & { id: string; sku: string },
  by: string,
  safeguards: Safeguards,
): Promise<Order> {
  const to = replacementFor((await readOrder(shop, serial)).lines[share.line], sku, await readProducts(shop));
  const order = await amendOrder(
    shop,
    serial,
    (current) => beginExchange(current, id, share, to, by),
    safeguards,
  );
  if (order.exchange?.id === id) throw queuedRefusal(`The exchange for ${describeItem(to)}`);
  if (order.exchanged.some((each) => each.id === id && each.made)) return order;
  throw new Refusal('not_enough_stock', `There is not enough of ${describeItem(to)} to exchange.`);
}

/**
 * Builds the order line for the same product in another size or colour. The line keeps the price that was
 * paid, and `difference.listed` records how much more (or less) each replacement unit costs.
 */
export function replacementFor(
  from: OrderLine | undefined,
  sku: string,
  products: readonly Product[],
): OrderLine {
  const product = products.find((each) => each.id === from?.productId);
  const variant = product?.variants.find((each) => each.sku === sku);
  if (!from || !product || !variant)
    throw new Refusal('unknown_variant', 'That item does not come in that size and color.');
  const { size, color } = variant;
  const bought = product.variants.find((each) => each.sku === from.sku);
  // Compare both variants at today's prices, so that a sale that has since ended does not count as a
  // difference.
  const priceIncrease = pricePaid(product, variant) - (bought ? pricePaid(product, bought) : from.unitPrice);
  const { listed: earlier = 0, settled = 0 } = from.difference ?? {};
  // Clamp the difference so that it lies between zero and `gap`, the new variant's price today minus the price
  // paid. A sale that began or ended since the order could otherwise push it outside that range.
  const gap = pricePaid(product, variant) - from.unitPrice;
  const listed = Math.min(Math.max(earlier + priceIncrease, Math.min(0, gap)), Math.max(0, gap));
  return {
    ...from,
    sku,
    size,
    color,
    picture: frontAndBack(product.pictures, color).front,
    ...(listed !== earlier && { difference: { listed, settled } }),
  };
}
