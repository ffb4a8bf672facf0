import type { OrderDraft } from '../orders/order-draft.stored.ts';
import { pick } from '../pick.ts';
import type { Checkout, OrderDetails } from './checkout.stored.ts';

/**
 * The most payment attempts (presses of the Pay button) in one checkout. A checkout that has had this many is
 * replaced by a new one.
 */
export const MAX_ATTEMPTS = 30;

/**
 * The attempt id to assume for a payment that has none. Release 2 of the shop made such payments, and stored
 * their details, if any, under this id.
 */
const UNNAMED_ATTEMPT = 'opening';

/** The customer, delivery and totals of an attempt, or those of the checkout if it has no such attempt. */
export function detailsOf(checkout: Checkout, attemptId: string | null): OrderDetails {
  const details = checkout.attempts[attemptId ?? UNNAMED_ATTEMPT] ?? checkout;
  return pick(details, ['customer', 'delivery', 'totals', 'usesCode']);
}

export function withoutAttempts(checkout: Checkout): Checkout {
  return { ...checkout, attempts: {}, attemptId: null, taxCalculations: [] };
}

/**
 * The checkout to store once an attempt has been paid. That attempt's details replace the checkout's own, and
 * the list of attempts is cleared.
 */
export function settledBy(checkout: Checkout, attemptId: string | null, paymentId: string): Checkout {
  const taxId = checkout.attempts[attemptId ?? UNNAMED_ATTEMPT]?.taxId;
  return {
    ...withoutAttempts(checkout),
    ...detailsOf(checkout, attemptId),
    paymentId,
    ...(taxId && { taxId }),
  };
}

/** The draft of the order that is created if this attempt is paid, without the payment's details. */
export function draftOf(checkout: Checkout, attemptId: string | null): Omit<OrderDraft, 'payment'> {
  const { usesCode, ...details } = detailsOf(checkout, attemptId);
  return {
    ...pick(checkout, ['browserId', 'lines', 'wholesale', 'quoteSerial']),
    ...details,
    ...(checkout.source && { source: checkout.source }),
    discountCode: (usesCode && checkout.discount?.code) || null,
  };
}
