// How pages and mail speak of an order.
import { placeLines } from '../customers/address.ts';
import type { Address } from '../customers/customer.stored.ts';
import { formatDay } from '../dates.ts';
import type { Settings } from '../settings.schema.ts';
import type { PaymentKind } from './order.stored.ts';
import type { Receipt } from './receipt.ts';

/** Wholesale and pre-orders have a date; any other has the shop's usual promise. */
export function shippingPromise(
  { shipsBy }: Pick<Receipt, 'shipsBy'>,
  { handlingDays }: Settings['shipping'],
): string {
  return shipsBy ? `by ${formatDay(shipsBy)}` : `within ${businessDays(handlingDays)}`;
}

export const REFUND_FAILED =
  'Your bank turned back our refund, so you have not had it. Please write to us, and we will find another way.';

/** "Refunded", "1 of 3 cancelled", or nothing. */
export function refundLabel({
  quantity,
  refunded = 0,
  cancelled = 0,
}: {
  quantity: number;
  refunded?: number;
  cancelled?: number;
}): string {
  const mark = (units: number, word: string): string =>
    units >= quantity ? word : `${units} of ${quantity} ${word.toLowerCase()}`;
  return [refunded > 0 && mark(refunded, 'Refunded'), cancelled > 0 && mark(cancelled, 'Cancelled')]
    .filter(Boolean)
    .join(', ');
}

export function addressLines({ name, address }: { name: string; address: Address }): string[] {
  return [name, ...placeLines(address)].filter(Boolean);
}

/** "1 to 2 business days" */
export function businessDays({ min, max }: { min: number; max: number }): string {
  return `${min === max ? max : `${min} to ${max}`} business day${max === 1 ? '' : 's'}`;
}

export const PAYMENT_NAMES: Record<PaymentKind, string> = {
  card: 'Card',
  transfer: 'Bank transfer',
  in_person: 'In person',
  free: 'Nothing to pay',
};
