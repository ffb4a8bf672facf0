// Brings a gift card's ledger in line with an order. Each function compares what the order calls for with what the ledger
// has, and adds only the difference, so it is safe to repeat, even with an older copy of the order.
import { sum, type Cents } from '../money.ts';
import type { OrderView } from '../orders/order-view.ts';
import type { Refund } from '../orders/order.stored.ts';
import {
  isChargedBack,
  repaymentsOf,
  unitsRefunded,
  acceptedRefunds,
  activeRefunds,
} from '../orders/repayments.ts';
import { isGiftCard } from '../pricing/gift-card-line.ts';
import { allocate } from '../proportions.ts';
import type { GiftCard, LedgerEntry } from './gift-card.stored.ts';
import { balanceOf, withEntry } from './gift-card.ts';

type OrderReference = NonNullable<LedgerEntry['order']>;

export function orderReferenceOf({ serial, payment }: OrderView): OrderReference {
  return { serial, paymentId: payment.id, ...(payment.test && { test: true }) };
}

/**
 * What the order has taken from the card. This is less than the card's share of the order's total only if the
 * card's balance fell between checkout and the deduction.
 */
export function spentBy(card: GiftCard, order: OrderView): Cents {
  return Math.abs(totalOf(card, order.payment.id, 'spent'));
}

/** Deducts `paid`, the card's share of the order's total, and credits the card with its share of each refund. */
export function withPaymentOf(card: GiftCard, order: OrderView, paid: Cents, now: number): GiftCard {
  const spent =
    entriesOf(card, order.payment.id, 'spent').length > 0
      ? card
      : withOrderEntry(card, order, {
          kind: 'spent',
          at: order.placedAt,
          amount: 0 - Math.min(paid, balanceOf(card)),
          text: `Spent on ${order.number}`,
        });
  const refunded = Math.min(refundedTo(card, acceptedRefunds(order)), spentBy(spent, order));
  const amount = refunded - totalOf(spent, order.payment.id, 'refunded');
  if (amount <= 0) return spent;
  const text = `Refund from ${order.number}`;
  return withVoid(withOrderEntry(spent, order, { kind: 'refunded', at: now, amount, text }), now);
}

/**
 * Voids as much of a purchased card's balance as has been refunded or charged back of its price. `order` is the
 * order that bought the card, and `line` is the card's position in that order's lines.
 */
export function withRepaymentOf(card: GiftCard, order: OrderView, line: number, now: number): GiftCard {
  const repaid = repaidOfGiftCard(order, line);
  return repaid > (card.repaid ?? 0) ? withVoid({ ...card, repaid }, now) : card;
}

function withVoid(card: GiftCard, at: number): GiftCard {
  const voided = -balanceOf({ ledger: card.ledger.filter(({ kind }) => kind === 'voided') });
  const amount = Math.min((card.repaid ?? 0) - voided, balanceOf(card));
  if (amount <= 0) return card;
  const text = 'Voided, because its purchase was refunded or charged back';
  const order = card.ledger[0]?.order ?? null;
  return withEntry(card, { kind: 'voided', at, by: null, amount: -amount, text, order });
}

/** Gives back what test orders took from a real card, once the shop has gone live. */
export function withoutTestSpending(card: GiftCard, at: number): GiftCard {
  return card.ledger.reduce((current, { kind, amount: spent, order }) => {
    if (kind !== 'spent' || !order?.test) return current;
    const amount = -spent - totalOf(current, order.paymentId, 'refunded');
    const text = 'Put back from a test order';
    return amount > 0 ? withEntry(current, { kind: 'refunded', at, by: null, amount, text, order }) : current;
  }, card);
}

/** The refund that this card had from the order, if the order does not show it, as after a restore from a backup. */
export function refundMissingFrom(
  order: OrderView,
  card: GiftCard,
): Pick<Refund, 'id' | 'at' | 'amount' | 'giftCards' | 'asCredit'> | null {
  const [opening] = entriesOf(card, order.payment.id, 'opened');
  const creditId = opening?.order?.refundId;
  if (creditId && !order.refunds.some(({ id }) => id === creditId))
    return { id: creditId, at: opening.at, amount: opening.amount, asCredit: true };

  const entries = entriesOf(card, order.payment.id, 'refunded');
  const amount = balanceOf({ ledger: entries }) - refundedTo(card, activeRefunds(order));
  const last = entries.at(-1);
  if (!last || amount <= 0) return null;
  return { id: `${card.id}.${entries.length}`, at: last.at, amount, giftCards: [{ id: card.id, amount }] };
}

function refundedTo(card: GiftCard, refunds: readonly Refund[]): Cents {
  const parts = refunds.flatMap(({ giftCards = [] }) => giftCards);
  return sum(parts.map(({ id, amount }) => (id === card.id ? amount : 0)));
}

/** How much of the price of a gift card in an order has gone back to its buyer. */
function repaidOfGiftCard(order: OrderView, line: number): Cents {
  const prices = order.lines.map((each) => (isGiftCard(each) ? each.unitPrice : 0));
  if (isChargedBack(order) || unitsRefunded(order, line) > 0) return prices[line] ?? 0;
  // A refund that lists no gift card line, such as one made directly at Stripe, may still repay gift cards. That
  // part is shared among the cards whose own lines have not been refunded.
  const kept = prices.map((price, index) => (unitsRefunded(order, index) > 0 ? 0 : price));
  const refunds = repaymentsOf(order).filter(({ kind }) => kind === 'refund');
  const unnamed = sum(refunds.map(({ forGiftCards = 0 }) => forGiftCards)) - (sum(prices) - sum(kept));
  return allocate(Math.max(0, unnamed), kept)[line] ?? 0;
}

function entriesOf({ ledger }: GiftCard, paymentId: string, kind: LedgerEntry['kind']): LedgerEntry[] {
  return ledger.filter((entry) => entry.kind === kind && entry.order?.paymentId === paymentId);
}

function totalOf(card: GiftCard, paymentId: string, kind: LedgerEntry['kind']): Cents {
  return balanceOf({ ledger: entriesOf(card, paymentId, kind) });
}

function withOrderEntry(
  card: GiftCard,
  order: OrderView,
  entry: Omit<LedgerEntry, 'by' | 'order'>,
): GiftCard {
  return withEntry(card, { ...entry, by: null, order: orderReferenceOf(order) });
}
