// Payments that Stripe has no part in: by bank transfer, in person, or of nothing.
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import type { Cents } from '../../domain/money.ts';
import type { PaymentKind } from '../../domain/orders/order.stored.ts';
import type { Payment, Payments } from './stripe.ts';

export type DirectKind = Exclude<PaymentKind, 'card'>;

const KINDS: DirectKind[] = ['transfer', 'in_person', 'free'];

const NOTHING_YET = 'open_';
/** The only ids of these that a shopper has. */
export const NOTHING_TO_PAY_PATTERN = new RegExp(`^(${NOTHING_YET}|free_)[0-9a-f]{32}(_0)?$`);

/** Its id carries all there is to know, so only one that a checkout has recorded can be believed. */
function directOf(id: string): Payment | undefined {
  if (id.startsWith(NOTHING_YET)) return nothingToPayYet(id.slice(NOTHING_YET.length));
  const kind = KINDS.find((each) => id.startsWith(`${each}_`));
  const [checkoutId = '', amount] = id.split('_').slice(-2);
  return kind && paidDirectly(kind, checkoutId, Number(amount));
}

export function paidDirectly(kind: DirectKind, checkoutId: string, received: Cents): Payment {
  const id = `${kind}_${checkoutId}_${received}`;
  return {
    id,
    kind,
    state: 'paid',
    clientSecret: '',
    received,
    checkoutId,
    dealId: null,
    test: false,
    card: null,
  };
}

/** Stands for the payment of a checkout that costs nothing, until it is placed or a dearer rate calls for a card. */
export function nothingToPayYet(checkoutId: string): Payment {
  return { ...paidDirectly('free', checkoutId, 0), id: NOTHING_YET + checkoutId, state: 'open' };
}

/** Answers for these, and leaves the rest to Stripe. A refund of one is only recorded: staff hand the money back. */
export function withDirectPayments(stripe: Payments): Payments {
  return {
    ...stripe,
    get: async (id) => directOf(id) ?? stripe.get(id),
    async cancel(id) {
      const direct = directOf(id);
      return direct?.state === 'open' ? { ...direct, state: 'cancelled' } : (direct ?? stripe.cancel(id));
    },
    feeOf: async (id, isTest) => (directOf(id) ? 0 : stripe.feeOf(id, isTest)),
    refundsOf: async (id) => (directOf(id) ? [] : stripe.refundsOf(id)),
    refund: async (paymentId, id, amount, isOverdue) =>
      directOf(paymentId)
        ? { id, amount, status: 'succeeded' }
        : stripe.refund(paymentId, id, amount, isOverdue),
  };
}

export function isPlacedFree({ id, paymentId }: Checkout): boolean {
  return paymentId === paidDirectly('free', id, 0).id;
}
