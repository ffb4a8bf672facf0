import { regionOf } from '../customers/address.ts';
import { withHistoryEntry } from '../history.ts';
import { withoutGifts } from '../pricing/gift-card-line.ts';
import type { Order } from './order.stored.ts';
import { hasUnitsToShip, isOpenReturn } from './units.ts';

/**
 * The order without personal details. Tracking numbers are removed because they lead to the address, and the
 * note because staff may have written anything in it.
 */
export function anonymousOrder(order: Order, now: number): Order {
  const { customer, payment, shipments, returns, history } = order;
  if (!customer) return order;
  const bare: Order = {
    ...order,
    version: order.version + 1,
    customer: null,
    customerIds: [],
    askedAddress: undefined,
    lines: withoutGifts(order.lines),
    wholesale: withoutNotes(order.wholesale),
    delivery: { ...order.delivery, phone: '', note: '' },
    erased: { state: regionOf(customer.address) },
    payment: { ...payment, card: null },
    shipments: shipments.map((each) => ({
      ...each,
      trackingNumber: each.trackingNumber && 'Erased',
      formerNumbers: [],
    })),
    returns: returns.map((each) => ({ ...each, reason: '', answer: '' })),
    note: '',
    queuedMail: [],
    history: history.map((event) => ({
      ...event,
      text: event.text.replace(/^(Shipped.*? with [^,]+), .*/, '$1'),
    })),
  };
  return withHistoryEntry(bare, { at: now, by: null }, 'Personal details erased');
}

export function withoutNotes(wholesale: Order['wholesale']): Order['wholesale'] {
  return wholesale && { ...wholesale, phone: '', instructions: '' };
}

/** Why the shop still needs the order's personal details, if it does. */
export function whyOrderIsNeeded(order: Order): string | undefined {
  const { number, returns, dispute } = order;
  if (hasUnitsToShip(order)) return `${number} has not shipped.`;
  if (returns.some(isOpenReturn)) return `${number} has a return that is open.`;
  return dispute?.status === 'open' ? `${number} is in dispute.` : undefined;
}
