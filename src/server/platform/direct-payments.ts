// Payments that Stripe has no part in: by bank transfer, in person, or of nothing.
import type { Cents } from '../../domain/money.ts';
import type { PaymentKind } from '../../domain/orders/order.stored.ts';
import type { Payment, Payments } from './stripe.ts';

export type DirectKind = Exclude<PaymentKind, 'card'>;

const KINDS: DirectKind[] = ['transfer', 'in_person', 'free'];

/** It is known only by staff's word, so its id carries all there is to know. No public route takes one. */
function directOf(id: string): Payment | undefined {
  const kind = KINDS.find((each) => id.startsWith(`${each}_`));
  const [checkoutId = '', amount] = id.split('_').slice(-2);
  return kind && paid(kind, checkoutId, Number(amount));
}

function paid(kind: DirectKind, checkoutId: string, received: Cents): Payment {
  const id = `${kind}_${checkoutId}_${received}`;
  return { id, kind, state: 'paid', clientSecret: '', received, checkoutId, test: false, card: null };
}

/** Answers for these, and leaves the rest to Stripe. A refund of one is only recorded: staff hand the money back. */
export function withDirectPayments(stripe: Payments): Payments {
  return {
    ...stripe,
    get: async (id) => directOf(id) ?? stripe.get(id),
    cancel: async (id) => directOf(id) ?? stripe.cancel(id),
    feeOf: async (id, isTest) => (directOf(id) ? 0 : stripe.feeOf(id, isTest)),
    refundsOf: async (id) => (directOf(id) ? [] : stripe.refundsOf(id)),
    refund: async (paymentId, id, amount, isOverdue) =>
      directOf(paymentId)
        ? { id, amount, status: 'succeeded' }
        : stripe.refund(paymentId, id, amount, isOverdue),
  };
}

/** Makes each new payment one of this kind that has already arrived. */
export function payingDirectly(payments: Payments, kind: DirectKind): Payments {
  return { ...payments, create: async (checkoutId, amount) => paid(kind, checkoutId, amount) };
}
