import { takePaidUnits } from '../../domain/bag/bag.ts';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { dealOf, withoutDeals } from '../../domain/checkout/deals.ts';
import { latestOf } from '../../domain/dates.ts';
import { addShipment } from '../../domain/fulfilment/shipping.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { isGoods, preOrderDay } from '../../domain/pricing/line.ts';
import { soldHoldOf, unfinishedSales } from '../../domain/stock/selling.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { announceToPeople, announceToStaff } from '../orders/announce.ts';
import { listWithNeighbours } from '../orders/crowd-listing.ts';
import { storeUnderOwnNumber } from '../orders/order-numbers.ts';
import { orderNumber, usualShipBy } from '../orders/record.ts';
import { noteStrayPayment } from '../orders/stray-payments.ts';
import { newId } from '../platform/ids.ts';
import { attempt } from '../platform/log.ts';
import type { Payment } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { readStock, stepStock } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { sharesCard } from './limit-ledger.ts';

type SoldCheckout = Checkout & { sold: NonNullable<Checkout['sold']> };

/** So many sales under way at once. */
const CROWD = 3;

/**
 * Turns a paid payment, fresh from Stripe, into its order. The webhook, the success page and housekeeping all
 * come here, at once if they like: each step is safe to repeat, and a run that is cut off is completed by the next.
 * Null when the payment is unpaid, is not this shop's, or has lost its checkout.
 */
export async function finalize(shop: Shop, payment: Payment): Promise<Order | null> {
  if (payment.state !== 'paid' || !payment.checkoutId) return null;
  const found = await shop.store.read(documents.checkout(payment.checkoutId));
  const { checkout, stock } = found ? await takeFromShelf(shop, found, payment) : {};
  if (!stock || checkout?.paymentId !== payment.id) {
    await noteStrayPayment(shop, payment);
    return null;
  }

  const isCardShared = await sharesCard(shop, checkout, payment);
  const order = await storeUnderOwnNumber(shop, { ...checkout.sold, checkoutId: checkout.id }, (sold) =>
    orderFor(shop, { ...checkout, sold }, payment, isCardShared),
  );
  const [isAnnounced] = await Promise.all([announceToPeople(shop, order), takeFromBag(shop, checkout)]);

  const unfinished = unfinishedSales(stock).map(({ checkoutId }) => checkoutId);
  const wasRenumbered = order.serial !== checkout.sold.orderSerial;
  if (!unfinished.includes(checkout.id) && !wasRenumbered) return order;
  // What every sale must write is no reason to keep a shopper in a crowd waiting.
  if (unfinished.length < CROWD && !stock.queue.lease) await finish(shop, order, checkout.id, isAnnounced);
  else
    shop.defer(
      'finalize.finish',
      listWithNeighbours(shop, order).then(() => finish(shop, order, checkout.id, isAnnounced)),
    );
  return order;
}

/** Until its last step, the order is on housekeeping's list. */
async function finish(shop: Shop, order: Order, checkoutId: string, isAnnounced: boolean): Promise<void> {
  if ((await announceToStaff(shop, order)) && isAnnounced)
    await attempt('finalize.finish', stepStock(shop, { kind: 'finish', checkoutId, at: shop.now() }));
}

async function takeFromBag(shop: Shop, { id, browserId, lines }: Checkout): Promise<void> {
  await shop.store.update(documents.bag(browserId), (bag) => bag && takePaidUnits(bag, id, lines));
}

async function takeFromShelf(
  shop: Shop,
  checkout: Checkout,
  payment: Payment,
): Promise<{ checkout: SoldCheckout; stock: Stock }> {
  if (checkout.sold) return { checkout: { ...checkout, sold: checkout.sold }, stock: await readStock(shop) };

  const deal = dealOf(checkout, payment.dealId);
  const stock = await stepStock(shop, {
    kind: 'sell',
    checkoutId: checkout.id,
    at: shop.now(),
    by: checkout.entered?.by ?? null,
    units: linesFromShelf(checkout).map(({ productId, sku, quantity }) => ({ productId, sku, quantity })),
    discount: deal.usesCode ? checkout.discount : null,
    orderPrefix: shop.settings.orderPrefix,
  });
  const sale = soldHoldOf(stock, checkout.id);
  if (!sale) throw new Error('A sale left no sold hold');
  const { checkoutId, finishedAt, ...sold } = sale;

  // The stock forgets a finished order in time; the checkout remembers it for good.
  const latest = await shop.store.update(documents.checkout(checkout.id), (stored) =>
    stored?.sold ? stored : { ...withoutDeals(stored ?? checkout), ...deal, sold, paymentId: payment.id },
  );
  return { checkout: { ...latest, sold }, stock };
}

function orderFor(shop: Shop, checkout: SoldCheckout, payment: Payment, isCardShared: boolean): Order {
  const { browserId, customer, lines, totals, wholesale, quoteSerial, entered, sold } = checkout;
  const flags: Order['flags'] = [];
  if (!customer && !entered?.handedOver) flags.push('no_address');
  if (payment.received !== totals.total) flags.push('wrong_amount');
  if (sold.short) flags.push('short_of_stock');
  if (isCardShared) flags.push('shared_card');
  const order: Order = {
    serial: sold.orderSerial,
    number: orderNumber(shop, sold.orderSerial),
    version: 1,
    token: newId(),
    placedAt: shop.now(),
    placedBy: entered?.by ?? null,
    shipBy: wholesale?.shipBy ?? latestOf(usualShipBy(shop), preOrderDay(lines)),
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
