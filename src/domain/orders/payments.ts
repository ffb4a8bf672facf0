// How an order was paid: by any gift cards, which its totals list, and by one other payment for the rest.
import { type Cents, formatMoney } from '../money.ts';
import { describeGiftCard, onGiftCards } from '../pricing/amount-due.ts';
import type { Totals } from '../pricing/line.stored.ts';
import { describeCard } from './cards.ts';
import type { Order, PaymentKind, Refund } from './order.stored.ts';

export type MeansOfPayment = PaymentKind | 'gift_card';

export const PAYMENT_NAMES: Record<MeansOfPayment, string> = {
  card: 'Card',
  gift_card: 'Gift card',
  transfer: 'Bank transfer',
  in_person: 'In person',
  free: 'Nothing to pay',
};

export interface OrderPayment {
  kind: MeansOfPayment;
  /** Such as "Visa ending in 4242". */
  name: string;
  amount: Cents;
}

type Paid = Pick<Order, 'payment' | 'totals'>;

export function paymentsOf({ payment, totals }: Paid): OrderPayment[] {
  const { kind, card, amount } = payment;
  const giftCards = (totals.giftCards ?? []).map((each): OrderPayment => ({
    kind: 'gift_card',
    name: describeGiftCard(each),
    amount: each.amount,
  }));
  if (meansOfPayment(kind, totals) === 'gift_card') return giftCards;
  return [...giftCards, { kind, name: card ? describeCard(card) : PAYMENT_NAMES[kind], amount }];
}

/** The main way in which an order was paid. That is a gift card only if gift cards paid for everything. */
export function meansOfPayment(kind: PaymentKind, totals: Totals): MeansOfPayment {
  return kind === 'free' && totals.giftCards ? 'gift_card' : kind;
}

/** What the order was paid, by all means together. */
export function amountPaid({ payment, totals }: Paid): Cents {
  return payment.amount + onGiftCards(totals);
}

/** The part of a refund that goes back as money, such as to a bank card, and not to a gift card or as store credit. */
export function inMoney(refund: Pick<Refund, 'amount' | 'giftCards' | 'asCredit'>): Cents {
  return refund.asCredit ? 0 : refund.amount - onGiftCards(refund);
}

/** Says where a refund goes, as in "$10.00 goes to Gift card ending in 7K2M, and $5.00 to Visa ending in 4242." */
export function describeRefundParts(
  order: Paid,
  refund: Pick<Refund, 'amount' | 'giftCards' | 'asCredit'>,
): string {
  if (refund.asCredit) return 'It is store credit, whose code comes in an e-mail of its own.';
  const parts = (order.totals.giftCards ?? []).map((card) => ({
    name: describeGiftCard(card),
    amount: refund.giftCards?.find(({ id }) => id === card.id)?.amount ?? 0,
  }));
  const named = [...parts, { name: paymentsOf(order).at(-1)?.name, amount: inMoney(refund) }].filter(
    ({ amount }) => amount > 0,
  );
  const clauses = named.map(
    ({ name, amount }, index) => `${formatMoney(amount)} ${index === 0 ? 'goes to' : 'to'} ${name}`,
  );
  return `${clauses.join(', and ')}.`;
}
