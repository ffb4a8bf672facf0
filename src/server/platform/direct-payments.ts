// Direct payments are those that Stripe has no part in: by bank transfer, in person, or for a $0 order.
import type { Cents } from '../../domain/money.ts';
import type { PaymentKind } from '../../domain/orders/order.stored.ts';
import { amountDue } from '../../domain/pricing/amount-due.ts';
import type { Payment, Payments } from './payments.ts';

export type DirectKind = Exclude<PaymentKind, 'card'>;

const KINDS: DirectKind[] = ['transfer', 'in_person', 'free'];

/**
 * The id prefix of a placeholder payment, which a $0 checkout has from the press of Pay until its order is
 * placed.
 */
const NOTHING_YET = 'open_';
/** Matches the only direct payment ids that a shopper may send: those of a $0 checkout, open or placed. */
export const NOTHING_TO_PAY_PATTERN = new RegExp(`^(${NOTHING_YET}|free_)[0-9a-f]{32}(_\\d{1,3})?$`);

/**
 * Decodes a direct payment from its id, or gives undefined for any other id. Anyone can make up such an id,
 * so trust the result only if a checkout has recorded the id.
 */
function directOf(id: string): Payment | undefined {
  if (id.startsWith(NOTHING_YET)) {
    const [, checkoutId = '', attemptId = null] = id.split('_');
    return {
      ...paidDirectly('free', checkoutId, 0),
      id,
      attemptId,
      state: 'open',
      takesEveryMethod: attemptId !== null,
    };
  }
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
    attemptId: null,
    takesEveryMethod: true,
    test: false,
    card: null,
  };
}

/**
 * Wraps the Stripe client so that direct payments are handled here and all others go to Stripe. A refund of a
 * direct payment is only recorded: staff hand the money back themselves.
 */
export function withDirectPayments(stripe: Payments): Payments {
  return {
    ...stripe,
    async create(payment) {
      const { checkoutId, attemptId, draft } = payment;
      return (
        (amountDue(draft.totals) === 0 && directOf(`${NOTHING_YET}${checkoutId}_${attemptId}`)) ||
        stripe.create(payment)
      );
    },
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
