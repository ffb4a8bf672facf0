import { isTransfer, TRANSFER_PREFIX } from '../../domain/orders/order.ts';
import type { Payment, Payments } from './stripe.ts';

/** A bank transfer is known only by staff's word, so its id carries all there is to know. No public route takes one. */
function transferOf(id: string): Payment {
  const [checkoutId = '', amount] = id.slice(TRANSFER_PREFIX.length).split('_');
  return {
    id,
    state: 'paid',
    clientSecret: '',
    received: Number(amount),
    checkoutId,
    test: false,
    card: null,
  };
}

/** Answers for bank transfers, and leaves the rest to Stripe. A refund of one is only recorded: staff send the money. */
export function withTransfers(stripe: Payments): Payments {
  return {
    ...stripe,
    get: async (id) => (isTransfer(id) ? transferOf(id) : stripe.get(id)),
    cancel: async (id) => (isTransfer(id) ? transferOf(id) : stripe.cancel(id)),
    feeOf: async (id) => (isTransfer(id) ? 0 : stripe.feeOf(id)),
    refundsOf: async (id) => (isTransfer(id) ? [] : stripe.refundsOf(id)),
    refund: async (paymentId, id, amount, isOverdue) =>
      isTransfer(paymentId)
        ? { id, amount, status: 'succeeded' }
        : stripe.refund(paymentId, id, amount, isOverdue),
  };
}

/** Makes each new payment a transfer that has already arrived. */
export function payingByTransfer(payments: Payments): Payments {
  return {
    ...payments,
    create: async (checkoutId, amount) => transferOf(`${TRANSFER_PREFIX}${checkoutId}_${amount}`),
  };
}
