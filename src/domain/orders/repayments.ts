// What has become of an order's money: its refunds and its dispute.
import { onGiftCards } from '../pricing/amount-due.ts';
import { priceOfGiftCards } from '../pricing/gift-card-line.ts';
import { shareOf } from '../proportions.ts';
import { sum, type Cents } from '../money.ts';
import type { OrderView } from './order-view.ts';
import type { Refund } from './order.stored.ts';
import { amountPaid, inMoney } from './payments.ts';
import { unitsOfLine, linesIn } from './units.ts';

/** The total that has been refunded to the shopper, including refunds still on their way. */
export function refundedOf(order: OrderView): Cents {
  return sum(acceptedRefunds(order).map(({ amount }) => amount));
}

/** The part of `refundedOf` that went back as money, and not to gift cards or store credit. */
export function moneyRefunded({ refunds }: OrderView): Cents {
  return sum(refunds.filter(isAccepted).map(inMoney));
}

/**
 * The refunds that have not failed, including those still under way. Their money and units cannot be refunded
 * again. If a bank rejects a refund that went partly to gift cards, the gift cards keep their part, so that part is
 * listed as a refund that succeeded.
 */
export function activeRefunds({ refunds }: OrderView): Refund[] {
  return refunds.flatMap((refund): Refund | [] => {
    if (refund.status !== 'failed') return refund;
    if (!refund.promised || !refund.giftCards) return [];
    return { ...refund, status: 'succeeded', amount: onGiftCards(refund) };
  });
}

export function acceptedRefunds(order: OrderView): Refund[] {
  return activeRefunds(order).filter(isAccepted);
}

export function isAccepted({ status }: Pick<Refund, 'status'>): boolean {
  return status === 'pending' || status === 'succeeded';
}

function failedAfterAcceptance(refund: Refund | undefined): boolean {
  return refund?.status === 'failed' && refund.promised;
}

/** Whether the latest refund that the shopper was told of (`promised`) has since failed. */
export function hasFailedRefund({ refunds }: OrderView): boolean {
  return failedAfterAcceptance(refunds.findLast(({ promised }) => promised));
}

/**
 * How many units of an order line are covered by accepted refunds. If `part` is 'unshipped', only units that
 * never shipped are counted.
 */
export function unitsRefunded(order: OrderView, line: number, part: 'lines' | 'unshipped' = 'lines'): number {
  return unitsOfLine(
    acceptedRefunds(order).flatMap((refund) => refund[part]),
    line,
  );
}

/** The refunds that have been requested and that Stripe has yet to answer. */
export function queuedRefunds({ refunds }: OrderView): Refund[] {
  return refunds.filter(({ status }) => status === 'requested');
}

export function hasRefundUnderWay(order: OrderView): boolean {
  return queuedRefunds(order).length > 0;
}

/**
 * Whether the bank has taken the payment back. A 'prevented' dispute was either blocked, or settled by repaying
 * the cardholder. Only in the second case is the money gone, and `refundable` false.
 */
export function isChargedBack({ dispute }: OrderView): boolean {
  return dispute?.status === 'lost' || (dispute?.status === 'prevented' && !dispute.refundable);
}

/** Whether the payment is under an open dispute or has been charged back. */
export function isContested(order: OrderView): boolean {
  return order.dispute?.status === 'open' || isChargedBack(order);
}

/** Whether a refund is for particular units or the shipping, as opposed to a plain amount. */
export function isItemised({ lines, shipping }: Pick<Refund, 'lines' | 'shipping'>): boolean {
  return lines.length > 0 || shipping > 0;
}

/** Money that went back to the buyer or, if `amount` is negative, that came back to the shop after all. */
export interface DatedRepayment extends Pick<Refund, 'at' | 'amount' | 'tax' | 'shipping' | 'lines'> {
  kind: 'refund' | 'chargeback';
  refundId?: string;
  /** Stripe's fee for a chargeback. */
  fee?: Cents;
  /** The part of `amount` that went to gift cards or store credit, and not back as money. */
  toGiftCards?: Cents;
  /** The part of `amount` that repays gift cards which the order bought, and so undoes no sale. */
  forGiftCards?: Cents;
}

/**
 * The order's refunds and chargebacks, oldest first. As on a bank statement, an entry never changes: a refund that
 * later fails, or a dispute that the shop wins, gets a second entry with a negative amount.
 */
export function repaymentsOf(order: OrderView): DatedRepayment[] {
  const giftCardsBought = priceOfGiftCards(order.lines);
  const entries: DatedRepayment[] = [];
  const repaid = (part: 'amount' | 'tax' | 'forGiftCards' | 'toGiftCards'): Cents =>
    sum(entries.map((each) => each[part] ?? 0));

  for (const entry of [...refundEntriesOf(order), ...chargebackEntriesOf(order)].sort(
    (a, b) => a.at - b.at,
  )) {
    const { amount, kind, refundId, toGiftCards = 0 } = entry;
    const giftCardsLeft = giftCardsBought - repaid('forGiftCards');
    const salesLeft = amountPaid(order) - repaid('amount') - giftCardsLeft;
    const taxLeft = order.totals.tax - repaid('tax');
    const reversed = entries.findLast((each) => each.kind === kind && each.refundId === refundId);
    const reversing = (part: 'tax' | 'forGiftCards'): Cents =>
      shareOf(reversed?.[part] ?? 0, amount, reversed?.amount ?? 0);

    // Work out how much of this entry repays gift cards that the order bought. It is the largest of: the price of
    // the gift card lines that the entry lists; the amount beyond what is left to repay of the rest of the order;
    // and the money (not gift card credit) beyond what is left of the money paid for that rest.
    const moneyLeft = order.payment.amount - repaid('amount') + repaid('toGiftCards');
    const beyondSales = Math.max(
      amount - salesLeft,
      amount - toGiftCards - Math.max(0, moneyLeft - giftCardsLeft),
    );
    const named = priceOfGiftCards(linesIn(order, entry.lines));
    const forGiftCards =
      amount < 0 ? reversing('forGiftCards') : Math.min(giftCardsLeft, amount, Math.max(named, beyondSales));
    const ofSales = amount - forGiftCards;
    // A repayment that names no items takes its share of the tax that has not been repaid yet.
    let tax = shareOf(taxLeft, ofSales, Math.max(ofSales, salesLeft));
    if (amount < 0) tax = reversing('tax');
    else if (isItemised(entry) && ofSales < salesLeft) tax = Math.min(entry.tax, taxLeft);
    entries.push({ ...entry, tax: tax || 0, ...(forGiftCards !== 0 && { forGiftCards }) });
  }
  return entries;
}

function refundEntriesOf({ refunds }: OrderView): DatedRepayment[] {
  return refunds
    .filter((refund) => isAccepted(refund) || refund.failedAt)
    .flatMap((refund) => {
      const { id, at, amount, tax, shipping, lines, failedAt } = refund;
      const toGiftCards = amount - inMoney(refund);
      const entry = { kind: 'refund', refundId: id, at, amount, tax, shipping, lines } as const;
      const made = { ...entry, ...(toGiftCards > 0 && { toGiftCards }) };
      if (!failedAt) return made;
      // A failure reverses only the part paid in money. If a part went to gift cards, that part stands, and the
      // items and shipping still count as refunded.
      const undone =
        toGiftCards > 0
          ? { lines: [], shipping: 0 }
          : { lines: lines.map(({ line, quantity }) => ({ line, quantity: -quantity })) };
      return [made, { ...entry, ...undone, at: failedAt, amount: -inMoney(refund) }];
    });
}

function chargebackEntriesOf(order: OrderView): DatedRepayment[] {
  const { dispute, payment } = order;
  // A dispute stored by an earlier release of the shop has no `withdrawals`. If it was charged back, assume that
  // the bank took all of the payment that had not been refunded.
  const assumed =
    dispute && isChargedBack(order)
      ? [{ at: dispute.since, amount: payment.amount - moneyRefunded(order) }]
      : [];
  const withdrawals = dispute?.withdrawals?.length
    ? dispute.withdrawals
    : assumed.filter(({ amount }) => amount > 0);
  return withdrawals.map((each) => ({ ...each, kind: 'chargeback', tax: 0, shipping: 0, lines: [] }));
}
