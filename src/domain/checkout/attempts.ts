import type { OrderDraft } from '../orders/order-draft.stored.ts';
import { pick } from '../pick.ts';
import type { Checkout, OrderDetails } from './checkout.stored.ts';

/** The most payment attempts in one checkout. A checkout that has had this many is replaced by a new one. */
export const MAX_ATTEMPTS = 30;

/** In release 2 of the shop, a payment that named no attempt was for the attempt with this id, if there was one. */
const UNNAMED_ATTEMPT = 'opening';

/** The details of an attempt or, if the checkout has no such attempt, the checkout's own. */
export function detailsOf(checkout: Checkout, attemptId: string | null): OrderDetails {
  const details = checkout.attempts[attemptId ?? UNNAMED_ATTEMPT] ?? checkout;
  return pick(details, ['customer', 'delivery', 'totals', 'usesCode']);
}

export function withoutAttempts(checkout: Checkout): Checkout {
  return { ...checkout, attempts: {}, attemptId: null, taxCalculations: [] };
}

/** The checkout as it is kept once an attempt has been paid: with that attempt's details as its own. */
export function settledBy(checkout: Checkout, attemptId: string | null, paymentId: string): Checkout {
  return { ...withoutAttempts(checkout), ...detailsOf(checkout, attemptId), paymentId };
}

/** The order that paying for an attempt makes, apart from the payment itself. */
export function draftOf(checkout: Checkout, attemptId: string | null): Omit<OrderDraft, 'payment'> {
  const { usesCode, ...details } = detailsOf(checkout, attemptId);
  return {
    ...pick(checkout, ['browserId', 'lines', 'wholesale', 'quoteSerial']),
    ...details,
    discountCode: (usesCode && checkout.discount?.code) || null,
  };
}
