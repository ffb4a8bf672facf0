// Brings a gift card's ledger in line with an order. Each function compares what the order calls for with what the ledger
// has, and adds only the difference, so it is safe to repeat, even with an older copy of the order.
import { sum, type Cents } from '../money.ts';
import type { OrderView } from '../orders/order-view.ts';
import { isAccepted, isChargedBack, repaymentsOf, unitsRefunded } from '../orders/repayments.ts';
import { isGiftCard } from '../pricing/gift-card-line.ts';
import { allocate } from '../proportions.ts';
import type { GiftCard, LedgerEntry } from './gift-card.stored.ts';
import { balanceOf, withEntry } from './gift-card.ts';

export function orderReferenceOf({ serial, payment }: OrderView): LedgerEntry['order'] {
  return { serial, paymentId: payment.id };
}

/** What the order has taken from the card. That is less than it should be only if the card lost value meanwhile. */
export function spentBy(card: GiftCard, order: OrderView): Cents {
  return Math.abs(totalOf(card, order, 'spent'));
}

/** Takes the order's payment from the card, and gives back its part of each refund. */
export function withPaymentOf(card: GiftCard, order: OrderView, paid: Cents, now: number): GiftCard {
  const spent =
    entriesOf(card, order, 'spent').length > 0
      ? card
      : withOrderEntry(card, order, {
          kind: 'spent',
          at: order.placedAt,
          amount: 0 - Math.min(paid, balanceOf(card)),
          text: `Spent on ${order.number}`,
        });
  const parts = order.refunds.filter(isAccepted).flatMap(({ giftCards = [] }) => giftCards);
  const refunded = isCancelledTest(order)
    ? paid
    : sum(parts.map(({ id, amount }) => (id === card.id ? amount : 0)));
  const amount = Math.min(refunded, spentBy(spent, order)) - totalOf(spent, order, 'refunded');
  if (amount <= 0) return spent;
  return withOrderEntry(spent, order, {
    kind: 'refunded',
    at: now,
    amount,
    text: `Refund from ${order.number}`,
  });
}

/** Takes from a bought card as much as has been repaid of its price. `line` is its position in the order that bought it. */
export function withRepaymentOf(card: GiftCard, order: OrderView, line: number, now: number): GiftCard {
  const repaid = repaidOfGiftCard(order, line);
  const amount = Math.min(repaid + totalOf(card, order, 'voided'), balanceOf(card));
  if (amount <= 0) return card;
  const text = `Voided, because ${order.number} was ${isChargedBack(order) ? 'charged back' : 'refunded'}`;
  return withOrderEntry(card, order, { kind: 'voided', at: now, amount: -amount, text });
}

/** How much of the price of a gift card in an order has gone back to its buyer. */
function repaidOfGiftCard(order: OrderView, line: number): Cents {
  const prices = order.lines.map((each) => (isGiftCard(each) ? each.unitPrice : 0));
  if (isChargedBack(order) || isCancelledTest(order) || unitsRefunded(order, line) > 0)
    return prices[line] ?? 0;
  // A refund that names no card, as one made at Stripe, is shared among the cards that have not been refunded by name.
  const kept = prices.map((price, index) => (unitsRefunded(order, index) > 0 ? 0 : price));
  const refunds = repaymentsOf(order).filter(({ kind }) => kind === 'refund');
  const unnamed = sum(refunds.map(({ forGiftCards = 0 }) => forGiftCards)) - (sum(prices) - sum(kept));
  return allocate(Math.max(0, unnamed), kept)[line] ?? 0;
}

/** A test order is cancelled, with no refund, when the shop goes live. */
function isCancelledTest({ payment, status, cancellations, refunds }: OrderView): boolean {
  return payment.test && status === 'Cancelled' && cancellations.length === 0 && refunds.length === 0;
}

function entriesOf({ ledger }: GiftCard, { payment }: OrderView, kind: LedgerEntry['kind']): LedgerEntry[] {
  return ledger.filter((entry) => entry.kind === kind && entry.order?.paymentId === payment.id);
}

function totalOf(card: GiftCard, order: OrderView, kind: LedgerEntry['kind']): Cents {
  return balanceOf({ ledger: entriesOf(card, order, kind) });
}

function withOrderEntry(
  card: GiftCard,
  order: OrderView,
  entry: Omit<LedgerEntry, 'by' | 'order'>,
): GiftCard {
  return withEntry(card, { ...entry, by: null, order: orderReferenceOf(order) });
}
