// What has become of an order's money: its refunds and its dispute.
import { priceOfGiftCards } from '../pricing/gift-card-line.ts';
import { shareOf } from '../proportions.ts';
import { sum, type Cents } from '../money.ts';
import type { OrderView } from './order-view.ts';
import type { Refund } from './order.stored.ts';
import { amountPaid, inMoney } from './payments.ts';
import { unitsOfLine, linesIn } from './units.ts';

/** The total that has been refunded to the shopper, including refunds still on their way. */
export function refundedOf({ refunds }: OrderView): Cents {
  return sum(refunds.filter(isAccepted).map(({ amount }) => amount));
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
export function unitsRefunded(
  { refunds }: OrderView,
  line: number,
  part: 'lines' | 'unshipped' = 'lines',
): number {
  return unitsOfLine(
    refunds.filter(isAccepted).flatMap((refund) => refund[part]),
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
 * The order's refunds and chargebacks as a bank statement has them, oldest first: an entry never changes, and a refund
 * that fails or a dispute that is won gets a second one.
 */
export function repaymentsOf(order: OrderView): DatedRepayment[] {
  const giftCardsBought = priceOfGiftCards(order.lines);
  const entries: DatedRepayment[] = [];
  const repaid = (part: 'amount' | 'tax' | 'forGiftCards'): Cents =>
    sum(entries.map((each) => each[part] ?? 0));

  for (const entry of [...refundEntriesOf(order), ...chargebackEntriesOf(order)].sort(
    (a, b) => a.at - b.at,
  )) {
    const { amount, kind, refundId } = entry;
    const giftCardsLeft = giftCardsBought - repaid('forGiftCards');
    const salesLeft = amountPaid(order) - repaid('amount') - giftCardsLeft;
    const taxLeft = order.totals.tax - repaid('tax');
    const reversed = entries.findLast((each) => each.kind === kind && each.refundId === refundId);
    const reversing = (part: 'tax' | 'forGiftCards'): Cents =>
      shareOf(reversed?.[part] ?? 0, amount, reversed?.amount ?? 0);

    // A repayment is for bought gift cards as far as it names them, or is more than the rest of the order.
    const named = priceOfGiftCards(linesIn(order, entry.lines));
    const forGiftCards =
      amount < 0
        ? reversing('forGiftCards')
        : Math.min(giftCardsLeft, amount, Math.max(named, amount - salesLeft));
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
      const entry = (when: number, sign: 1 | -1): DatedRepayment => ({
        kind: 'refund',
        refundId: id,
        at: when,
        amount: sign * amount,
        tax,
        shipping,
        lines: lines.map(({ line, quantity }) => ({ line, quantity: sign * quantity })),
        ...(toGiftCards > 0 && { toGiftCards: sign * toGiftCards }),
      });
      return failedAt ? [entry(at, 1), entry(failedAt, -1)] : [entry(at, 1)];
    });
}

function chargebackEntriesOf(order: OrderView): DatedRepayment[] {
  const { dispute, payment } = order;
  // A dispute that an earlier release recorded has no amounts, and counts as all that was left when it was lost.
  const assumed =
    dispute && isChargedBack(order)
      ? [{ at: dispute.since, amount: payment.amount - sum(order.refunds.filter(isAccepted).map(inMoney)) }]
      : [];
  const withdrawals = dispute?.withdrawals?.length
    ? dispute.withdrawals
    : assumed.filter(({ amount }) => amount > 0);
  return withdrawals.map((each) => ({ ...each, kind: 'chargeback', tax: 0, shipping: 0, lines: [] }));
}
