import { addDays, dayOf, latestOf, type Day } from '../dates.ts';
import { toDecimal, type Cents } from '../money.ts';
import { isGoods, preOrderDay } from '../pricing/line.ts';
import type { Settings } from '../settings.schema.ts';
import { isCancelledOrRefunded } from './order-status.ts';
import type { OrderView } from './order-view.ts';
import type { Order, Return, Shipment } from './order.stored.ts';
import { linesWithRefunds, orderPath, type LineWithRefunds } from './order.ts';
import { meansOfPayment, paymentsOf, type MeansOfPayment, type OrderPayment } from './payments.ts';
import { hasFailedRefund, isContested, refundedOf, moneyRefunded, hasRefundUnderWay } from './repayments.ts';
import { unitsKept, unitsShipped, unitsToShip, waitsForPickUp, hasUnitsToShip } from './units.ts';
import { pick } from '../pick.ts';

const SHIPMENT_FIELDS = ['at', 'handedOver', 'carrier', 'trackingNumber', 'lines', 'deliveredAt'] as const;

/** An order as its shopper sees it. */
export interface Receipt extends Pick<
  Order,
  'number' | 'status' | 'customer' | 'delivery' | 'totals' | 'discountCode'
> {
  /** The order's lines. `returnable` is how many units the shopper may ask to send back, until `returnBy`. */
  lines: (LineWithRefunds & { shipped: number; toShip: number; returnable: number })[];
  shipments: Pick<Shipment, (typeof SHIPMENT_FIELDS)[number]>[];
  returns: Pick<Return, 'id' | 'status' | 'answer' | 'items'>[];
  /** The last day to request a return, or null once that day has passed. */
  returnBy: Day | null;
  /**
   * The address to send an approved return to. Null if no return is approved, or the shop has set no address.
   */
  returnTo: string | null;
  readyToCollect: boolean;
  /** The permanent URL path of the order's page. */
  path: string;
  refunded: Cents;
  refundFailed: boolean;
  paidBy: MeansOfPayment;
  payments: OrderPayment[];
  /** The part of `refunded` that went to gift cards or store credit. */
  refundedToGiftCards: Cents;
  /** Whether the shopper can still correct the address or cancel. */
  isChangeable: boolean;
  /** An address that the shopper has asked for, and that staff have yet to decide on. */
  askedAddress: NonNullable<Order['askedAddress']> | null;
  /** The order's total as a decimal, such as "59.99". */
  total: string;
  card: Order['payment']['card'];
  orderedOn: Day;
  /** The shipping date agreed for a wholesale order or promised for a pre-order. Null for any other order. */
  shipsBy: Day | null;
  estimatedDelivery: Day;
}

export function receiptOf(order: Order, settings: Settings, today: Day): Receipt {
  const { number, status, customer, totals, returns } = order;
  const orderedOn = dayOf(order.placedAt, settings.timeZone);
  const returnBy = lastReturnDay(order, settings);
  const shipsBy = order.wholesale || preOrderDay(order.lines) ? order.shipBy : null;
  const mayReturn = !isCancelledOrRefunded(order) && !isContested(order) && !order.wholesale;
  return {
    number,
    status,
    customer,
    delivery: order.delivery,
    readyToCollect: waitsForPickUp(order),
    lines: linesWithRefunds(order).map((each, line) => ({
      ...each,
      shipped: unitsShipped(order, line),
      toShip: unitsToShip(order, line),
      returnable: mayReturn && !each.finalSale && isGoods(each) ? unitsKept(order, line) : 0,
    })),
    totals,
    discountCode: order.discountCode,
    shipments: order.shipments.map((shipment) => pick(shipment, SHIPMENT_FIELDS)),
    returns: returns.map(({ id, status, answer, items }) => ({ id, status, answer, items })),
    returnBy: today <= returnBy ? returnBy : null,
    returnTo: returns.some((each) => each.status === 'approved') ? (settings.returns.address ?? null) : null,
    path: orderPath(order),
    refunded: refundedOf(order),
    refundFailed: hasFailedRefund(order),
    paidBy: meansOfPayment(order.payment.kind, totals),
    payments: paymentsOf(order),
    refundedToGiftCards: refundedOf(order) - moneyRefunded(order),
    isChangeable: isChangeableByShopper(order),
    askedAddress: (hasUnitsToShip(order) && order.askedAddress) || null,
    total: toDecimal(totals.total),
    card: order.payment.card,
    orderedOn,
    shipsBy,
    estimatedDelivery: addDays(
      shipsBy ?? orderedOn,
      order.delivery.rate?.days ?? settings.shipping.deliveryDays,
    ),
  };
}

/**
 * Whether the shopper can still correct the order's address or cancel it. They must have placed it themselves at
 * the retail checkout, and none of it can have been shipped or made ready for pick-up.
 */
export function isChangeableByShopper(order: OrderView): boolean {
  const isFromBag = order.placedBy === null && order.quoteSerial === null && order.customer !== null;
  const isUntouched = hasUnitsToShip(order) && order.shipments.length === 0 && order.readyAt === null;
  return (
    isFromBag &&
    isUntouched &&
    // After an exchange, any price difference is paid separately from the order, so only staff can refund it.
    !order.lines.some(({ difference }) => difference) &&
    !hasRefundUnderWay(order) &&
    !isContested(order) &&
    !order.flags.includes('recovered')
  );
}

/**
 * The last day to request a return. A pre-order's return period starts on its promised shipping day, or the
 * period could end before the goods arrive.
 */
export function lastReturnDay(order: OrderView, settings: Settings): Day {
  const from = latestOf(dayOf(order.placedAt, settings.timeZone), preOrderDay(order.lines));
  return addDays(from, returnTermsOf(order, settings).days);
}

/** The return policy under which the order was bought. */
export function returnTermsOf(
  { returnTerms }: Pick<OrderView, 'returnTerms'>,
  { returns }: Settings,
): NonNullable<OrderView['returnTerms']> {
  return returnTerms ?? returns;
}

/** The key in an order's link, by which the API finds the order. */
export function linkKeyOf({ path }: Pick<Receipt, 'path'>): string {
  return path.replace(/^.*=/, '');
}
