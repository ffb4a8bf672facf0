import type { Address } from '../customers/customer.stored.ts';
import { addDays, type Day, dayOf, formatDay } from '../dates.ts';
import { type Cents, sum, toDecimal } from '../money.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import type { Settings } from '../settings.schema.ts';
import type { Order, Refund } from './order.stored.ts';

export const FLAG_MEANINGS: Record<Order['flags'][number], string> = {
  no_address: 'It was paid without a shipping address.',
  wrong_amount: 'The amount paid is not the order total.',
  short_of_stock: 'The shelf had fewer units than were paid for.',
  refund_failed: 'A refund failed, and the shopper has not had that money.',
};

/** An order as its shopper sees it. */
export interface Receipt extends Pick<
  Order,
  'number' | 'status' | 'customer' | 'lines' | 'totals' | 'shipment'
> {
  /** The order's lasting page. */
  path: string;
  refunded: Cents;
  total: string;
  card: Order['payment']['card'];
  orderedOn: Day;
  /** The date agreed for a wholesale order. */
  shipsBy: Day | null;
  estimatedDelivery: Day;
}

export function receiptOf(order: Order, settings: Settings): Receipt {
  const { number, status, customer, lines, totals, shipment } = order;
  const orderedOn = dayOf(order.placedAt, settings.timeZone);
  return {
    number,
    status,
    customer,
    lines,
    totals,
    shipment,
    path: orderPath(order),
    refunded: refundedOf(order),
    total: toDecimal(totals.total),
    card: order.payment.card,
    orderedOn,
    shipsBy: order.wholesale?.shipBy ?? null,
    estimatedDelivery: addDays(order.wholesale?.shipBy ?? orderedOn, settings.shipping.deliveryDays),
  };
}

/** Wholesale has the date that was agreed; retail has the shop's usual promise. */
export function shippingPromise(
  { shipsBy }: Pick<Receipt, 'shipsBy'>,
  { handlingDays }: Settings['shipping'],
): string {
  return shipsBy ? `by ${formatDay(shipsBy)}` : `within ${businessDays(handlingDays)}`;
}

/** Wholesale is made to order, unless staff said otherwise. */
export function linesFromShelf({ lines, wholesale }: Pick<Order, 'lines' | 'wholesale'>): OrderLine[] {
  return wholesale && !wholesale.fromShelf ? [] : lines;
}

export const TRANSFER_PREFIX = 'transfer_';

export function isTransfer(paymentId: string): boolean {
  return paymentId.startsWith(TRANSFER_PREFIX);
}

export function orderPath({ serial, token }: Order): string {
  return `/order-confirmation?order=${serial}-${token}`;
}

/** What has gone back to the shopper, or is on its way. */
export function refundedOf({ refunds }: Order): Cents {
  return sum(refunds.filter(isAccepted).map(({ amount }) => amount));
}

export function isAccepted({ status }: Refund): boolean {
  return status === 'pending' || status === 'succeeded';
}

/** A refund that Stripe has yet to answer for. */
export function hasRefundUnderWay({ refunds }: Order): boolean {
  return refunds.some(({ status }) => status === 'requested');
}

/** The bank has the money, or may yet take it. */
export function isDisputeOpenOrLost({ dispute }: Order): boolean {
  return dispute?.status === 'open' || dispute?.status === 'lost';
}

/** The order with one more line in its history. */
export function noted(order: Order, at: number, text: string): Order {
  return { ...order, history: [...order.history, { at, text }] };
}

export function addressLines({ name, address }: { name: string; address: Address }): string[] {
  const { line1, line2, city, state, postalCode } = address;
  return [name, line1, line2, `${city}, ${state} ${postalCode}`].filter(Boolean);
}

/** "1 to 2 business days" */
export function businessDays({ min, max }: { min: number; max: number }): string {
  return `${min === max ? max : `${min} to ${max}`} business day${max === 1 ? '' : 's'}`;
}
