import { takePaidUnits } from '../../domain/bag/bag.ts';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { dealOf, withoutDeals } from '../../domain/checkout/deals.ts';
import { addShipment } from '../../domain/fulfilment/shipping.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { isGoods } from '../../domain/pricing/line.ts';
import { finishSelling, sell } from '../../domain/stock/selling.ts';
import type { Cause } from '../../domain/stock/shelf.ts';
import { announceOrder } from '../orders/announce.ts';
import { orderNumber, usualShipBy } from '../orders/record.ts';
import { noteStrayPayment } from '../orders/stray-payments.ts';
import { newId } from '../platform/ids.ts';
import { attempt } from '../platform/log.ts';
import type { Payment } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { changeStock, changeStockWithResult } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';

type SoldCheckout = Checkout & { sold: NonNullable<Checkout['sold']> };

/**
 * Turns a paid payment, fresh from Stripe, into its order. The webhook, the success page and housekeeping all
 * come here, at once if they like: each step is safe to repeat, and a run that is cut off is completed by the next.
 * Null when the payment is unpaid, is not this shop's, or has lost its checkout.
 */
export async function finalize(shop: Shop, payment: Payment): Promise<Order | null> {
  if (payment.state !== 'paid' || !payment.checkoutId) return null;
  const found = await shop.store.read(documents.checkout(payment.checkoutId));
  if (!found) {
    await noteStrayPayment(shop, payment);
    return null;
  }

  const checkout = await takeFromShelf(shop, found, payment);
  const draft = orderFor(shop, checkout, payment);
  const order = await shop.store.update(documents.order(draft.serial), (stored) => stored ?? draft);
  const [isAnnounced] = await Promise.all([announceOrder(shop, order), takeFromBag(shop, checkout)]);
  // Last, so that until here the order is on housekeeping's list.
  if (isAnnounced)
    await attempt(
      'finalize.finish',
      changeStock(shop, (stock) => finishSelling(stock, checkout.id, shop.now())),
    );
  return order;
}

async function takeFromBag(shop: Shop, { id, browserId, lines }: Checkout): Promise<void> {
  await shop.store.update(documents.bag(browserId), (bag) => bag && takePaidUnits(bag, id, lines));
}

async function takeFromShelf(shop: Shop, checkout: Checkout, payment: Payment): Promise<SoldCheckout> {
  if (checkout.sold) return { ...checkout, sold: checkout.sold };

  const deal = dealOf(checkout, payment.dealId);
  const causeOf = (serial: number): Cause => ({
    at: shop.now(),
    by: checkout.entered?.by ?? null,
    why: `Sold in ${orderNumber(shop, serial)}`,
  });
  const sold = await changeStockWithResult(shop, (current) => {
    const {
      stock,
      sold: { orderSerial, short, missing },
    } = sell(
      current,
      checkout.id,
      linesFromShelf(checkout),
      deal.usesCode ? checkout.discount : null,
      causeOf,
    );
    return { next: stock, result: { orderSerial, short, missing } };
  });

  // The stock forgets a finished order in time; the checkout remembers it for good.
  const latest = await shop.store.update(documents.checkout(checkout.id), (stored) =>
    stored?.sold ? stored : { ...withoutDeals(stored ?? checkout), ...deal, sold },
  );
  return { ...latest, sold };
}

function orderFor(shop: Shop, checkout: SoldCheckout, payment: Payment): Order {
  const { browserId, customer, lines, totals, wholesale, quoteSerial, entered, sold } = checkout;
  const flags: Order['flags'] = [];
  if (!customer && !entered?.handedOver) flags.push('no_address');
  if (payment.received !== totals.total) flags.push('wrong_amount');
  if (sold.short) flags.push('short_of_stock');
  const order: Order = {
    serial: sold.orderSerial,
    number: orderNumber(shop, sold.orderSerial),
    version: 1,
    token: newId(),
    placedAt: shop.now(),
    placedBy: entered?.by ?? null,
    shipBy: wholesale?.shipBy ?? usualShipBy(shop),
    status: 'Processing',
    browserId,
    customer,
    delivery: checkout.delivery,
    readyAt: null,
    emailCorrected: false,
    erased: null,
    lines,
    totals,
    wholesale,
    quoteSerial,
    discountCode: (checkout.usesCode && checkout.discount?.code) || null,
    payment: {
      id: payment.id,
      kind: payment.kind,
      amount: payment.received,
      test: payment.test,
      card: payment.card,
    },
    flags,
    shipments: [],
    returns: [],
    cancellations: [],
    givenUp: [],
    restocks: [],
    refunds: [],
    missing: sold.missing.flatMap((quantity, line) => (quantity > 0 ? { line, quantity } : [])),
    restocked: [],
    dispute: null,
    exchange: null,
    exchanged: [],
    note: entered?.note ?? '',
    noteBy: entered?.note ? entered.by : null,
    history: [],
  };
  return entered?.handedOver || !lines.some(isGoods)
    ? addShipment(order, { tracking: null }, { at: order.placedAt, by: order.placedBy })
    : order;
}
