import type { Address } from './contact-details.schema.ts';
import { addDays, type Day, dayOf } from './dates.ts';
import { type Cents, sum, toDecimal } from './money.ts';
import type { Order, Refund } from './order.schema.ts';
import type { Settings } from './settings.schema.ts';

export const FLAG_MEANINGS: Record<Order['flags'][number], string> = {
  no_address: 'It was paid without a shipping address.',
  wrong_amount: 'The amount paid is not the order total.',
  short_of_stock: 'The shelf had fewer units than were paid for.',
  refund_failed: 'A refund failed, and the shopper has not had that money.',
};

export const FINAL_SALE_NOTE = 'Final sale: no returns or exchanges';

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
    estimatedDelivery: addDays(orderedOn, settings.shipping.deliveryDays),
  };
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
