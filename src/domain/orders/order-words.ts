// Wording about orders that pages and e-mails share.
import { placeLines } from '../customers/address.ts';
import type { Address } from '../customers/customer.stored.ts';
import { formatDay } from '../dates.ts';
import type { Settings } from '../settings.schema.ts';
import type { Receipt } from './receipt.ts';

/**
 * When the order will ship: "by" a date for wholesale and pre-orders, or else "within" the usual handling
 * time.
 */
export function shippingPromise(
  { shipsBy }: Pick<Receipt, 'shipsBy'>,
  { handlingDays }: Settings['shipping'],
): string {
  return shipsBy ? `by ${formatDay(shipsBy)}` : handlingTime(handlingDays);
}

/** Words for how soon orders ship, such as "within 1 to 2 business days". */
function handlingTime({ min, max }: { min: number; max: number }): string {
  return max === 0 ? 'the same business day' : `within ${businessDays({ min: Math.max(1, min), max })}`;
}

export const REFUND_FAILED =
  'Your bank turned back our refund, so you have not had that money. Please write to us, and we will find another way.';

/**
 * The label for an order line, such as "Refunded" or "1 of 3 cancelled". Empty if no unit was refunded or
 * cancelled.
 */
export function refundLabel({
  quantity,
  refunded = 0,
  cancelled = 0,
}: {
  quantity: number;
  refunded?: number;
  cancelled?: number;
}): string {
  const label = (units: number, word: string): string =>
    units >= quantity ? word : `${units} of ${quantity} ${word.toLowerCase()}`;
  return [refunded > 0 && label(refunded, 'Refunded'), cancelled > 0 && label(cancelled, 'Cancelled')]
    .filter(Boolean)
    .join(', ');
}

export function addressLines({ name, address }: { name: string; address: Address }): string[] {
  return [name, ...placeLines(address)].filter(Boolean);
}

/** Formats a range of days, as in "1 to 2 business days". */
export function businessDays({ min, max }: { min: number; max: number }): string {
  return `${min === max ? max : `${min} to ${max}`} business day${max === 1 ? '' : 's'}`;
}

/** Names the code or automatic offer that an order used, whether it came off the goods or the shipping. */
export function savedWithNote(discountCode: string): string {
  return `Saved with ${discountCode}.`;
}
