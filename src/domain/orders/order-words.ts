// How pages and mail speak of an order.
import type { Address } from '../customers/customer.stored.ts';
import { formatDay } from '../dates.ts';
import type { Settings } from '../settings.schema.ts';
import type { Receipt } from './order.ts';

/** Wholesale has the date that was agreed; retail has the shop's usual promise. */
export function shippingPromise(
  { shipsBy }: Pick<Receipt, 'shipsBy'>,
  { handlingDays }: Settings['shipping'],
): string {
  return shipsBy ? `by ${formatDay(shipsBy)}` : `within ${businessDays(handlingDays)}`;
}

export const REFUND_FAILED =
  'Your bank turned back our refund, so you have not had it. Please write to us, and we will find another way.';

/** "Refunded", "1 of 3 refunded", or nothing. */
export function refundMark({ quantity, refunded = 0 }: { quantity: number; refunded?: number }): string {
  if (refunded === 0) return '';
  return refunded >= quantity ? 'Refunded' : `${refunded} of ${quantity} refunded`;
}

export function addressLines({ name, address }: { name: string; address: Address }): string[] {
  const { line1, line2, city, state, postalCode } = address;
  return [name, line1, line2, `${city}, ${state} ${postalCode}`].filter(Boolean);
}

/** "1 to 2 business days" */
export function businessDays({ min, max }: { min: number; max: number }): string {
  return `${min === max ? max : `${min} to ${max}`} business day${max === 1 ? '' : 's'}`;
}
