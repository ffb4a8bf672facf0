import type { Delivery } from './delivery.stored.ts';

export const DEFAULT_DELIVERY: Delivery = { rate: null, phone: '', note: '' };

export function isPickUp({ delivery }: { delivery: Delivery }): boolean {
  return Boolean(delivery.rate?.pickUp);
}

/** The name of an order's shipping rate, or null if it is the default rate. */
export function specialRateOf({ delivery: { rate } }: { delivery: Delivery }): string | null {
  return rate?.isSpecial ? rate.name : null;
}

/** The longest note that a shopper can leave with an order. */
export const MAX_NOTE_LENGTH = 500;
