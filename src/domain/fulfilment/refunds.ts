import { withHistoryEntry, STRIPE, type Attribution } from '../history.ts';
import { formatMoney, type Cents, formatRoundMoney } from '../money.ts';
import { isCancelledOrRefunded, withStatus } from '../orders/order-status.ts';
import type { OrderView } from '../orders/order-view.ts';
import type { Order, Refund } from '../orders/order.stored.ts';
import { isUnsettled, linesWithRefunds } from '../orders/order.ts';
import { amountPaid, inMoney } from '../orders/payments.ts';
import {
  hasRefundUnderWay,
  isAccepted,
  isContested,
  isItemised,
  refundedOf,
  unitsRefunded,
} from '../orders/repayments.ts';
import {
  linesIn,
  unitsByLine,
  unitsBack,
  unitsCancelled,
  unitsOfLine,
  unitsToShip,
} from '../orders/units.ts';
import { MAX_GIFT_CARD } from '../pricing/gift-card-line.ts';
import { paidFor } from '../pricing/shares.ts';
import { notAllowed } from '../refusal.ts';
import {
  isCancellation,
  priceRefund,
  refundable,
  unitsRefundable,
  unshippedAmong,
  type RefundChoice,
} from './refund-price.ts';
import { splitRefund } from './refund-split.ts';
import { giveUp, planRestock, releasedUnits, withCodeGivenBack } from './restock.ts';
import { queueMail } from '../orders/queued-mail.ts';

export interface RefundRequest extends RefundChoice {
  id: string;
  restock: boolean;
  /** A plain amount to refund, in place of `lines` and shipping. */
  amount?: Cents | undefined;
  settles?: Refund['settles'];
  /** Gives the refund as store credit, on a new gift card. */
  asCredit?: boolean | undefined;
}

/** Adds a refund to the order with the status 'requested', for Stripe to carry out later. */
export function requestRefund(
  order: Order,
  request: RefundRequest,
  feePercent: number,
  act: Attribution,
): Order {
  const { id, lines, restock, amount } = request;
  // The order may have this refund already: after a backup is restored, Stripe reports it under the same id.
  if (order.refunds.some((refund) => refund.id === id)) return order;
  if (isUnsettled(order) && !hasRefundUnderWay(order))
    notAllowed('An exchange for this order is still under way.');
  if (!isRefundAllowed(order)) notAllowed('A disputed payment cannot be refunded.');
  if (lines.some(({ line }) => unitsOfLine(lines, line) > unitsRefundable(order, line)))
    notAllowed(
      'That is more than is left to refund of this order. Items in a return are refunded when it is received.',
    );

  const price =
    amount === undefined ? priceRefund(order, request, feePercent) : { amount, shipping: 0, tax: 0, fee: 0 };
  if (price.amount === 0) notAllowed('There is nothing to refund.');
  if (price.amount > refundable(order))
    notAllowed(`Only ${formatMoney(refundable(order))} is left to refund.`);
  if (request.asCredit && !order.customer)
    notAllowed('This order has no e-mail address to send store credit to.');
  if (request.asCredit && price.amount > MAX_GIFT_CARD)
    notAllowed(`Store credit can be up to ${formatRoundMoney(MAX_GIFT_CARD)}.`);
  const refund: Refund = {
    ...price,
    ...(request.asCredit ? { asCredit: true } : splitRefund(order, price.amount, lines)),
    ...act,
    id,
    status: 'requested',
    promised: false,
    lines,
    unshipped: unshippedAmong(order, lines),
    cancels: amount === undefined && isCancellation(order, lines),
    restock: restock ? 'due' : 'no',
    ...(request.settles && { settles: request.settles }),
  };
  return { ...order, refunds: [...order.refunds, refund] };
}

export function isRefundAllowed(order: OrderView): boolean {
  return !isContested(order) || order.dispute?.refundable === true;
}

/** The order in which a refund's status can change. Even a refund that succeeded can fail later. */
const PROGRESS: Refund['status'][] = ['requested', 'pending', 'succeeded', 'failed'];

/**
 * Records Stripe's update about a refund, which may have been made directly at Stripe. An update is ignored
 * unless its status is further along `PROGRESS`, since updates can arrive out of order.
 */
export function recordRefund(
  order: Order,
  {
    at: dated,
    ...update
  }: Pick<Refund, 'id' | 'amount' | 'status' | 'giftCards' | 'asCredit'> & { at?: number },
  now: number,
): Order {
  const known = order.refunds.find(({ id }) => id === update.id);
  if (known && PROGRESS.indexOf(update.status) <= PROGRESS.indexOf(known.status)) return order;

  const refund: Refund = {
    at: dated ?? now,
    by: null,
    lines: [],
    unshipped: [],
    shipping: 0,
    tax: 0,
    fee: 0,
    cancels: false,
    restock: 'no',
    ...update,
    // The stored refund overrides the update, because Stripe's amount leaves out any part refunded to gift cards.
    ...known,
    status: update.status,
    // A refund that was waiting for Stripe is dated from Stripe's answer, not from when staff asked for it.
    ...(known?.status === 'requested' && { at: dated ?? now }),
    ...(known?.promised && update.status === 'failed' && { failedAt: now }),
    // `promised` stays true once Stripe has accepted the refund, since the shopper is then told of it.
    promised: isAccepted(update) || (known?.promised ?? false),
  };
  const refunds = known
    ? order.refunds.map((each) => (each === known ? refund : each))
    : [...order.refunds, refund];
  const failedPart =
    refund.failedAt && refund.giftCards ? `, for the bank's ${formatMoney(inMoney(refund))}` : '';
  const next = withHistoryEntry(
    { ...order, refunds },
    { at: now, by: known?.status === 'requested' ? known.by : STRIPE },
    `Refund of ${formatMoney(refund.amount)}${known || inMoney(refund) === 0 ? '' : ' made at Stripe'}: ${refund.status}${failedPart}`,
  );
  if (refund.status === 'failed') {
    const flags = [...new Set([...next.flags, 'refund_failed' as const])];
    const failed = { ...next, lines: reopenDifference(next, refund), flags };
    return refund.promised ? queueMail(failed, { kind: 'refund_failed', refundId: refund.id }) : failed;
  }
  if (known?.promised) return next;
  const closed = closeIfFullyRefunded(giveUpRefundedUnits(next, refund), refund);
  return queueMail(withCodeGivenBack(closed, { at: now, by: refund.by }), {
    kind: 'refunded',
    refundId: refund.id,
  });
}

/** If the refund of an exchange's price difference fails, the difference is owed again. */
function reopenDifference({ lines }: Order, { settles }: Refund): Order['lines'] {
  return lines.map((item, line) =>
    line === settles?.line && item.difference
      ? { ...item, difference: { ...item.difference, settled: settles.was } }
      : item,
  );
}

/**
 * Records a refund's units as no longer the shopper's, and queues their restock if staff asked for one. Neither
 * is undone if the refund fails later, so a second attempt to refund the units does not remove or restock them
 * again.
 */
function giveUpRefundedUnits(order: Order, { id, at, by, cancels, restock }: Refund): Order {
  const cancelled = unitsByLine(
    order,
    (_, line) => unitsRefunded(order, line, 'unshipped') - unitsCancelled(order, line),
  );
  const back = unitsByLine(
    order,
    (_, line) =>
      unitsRefunded(order, line) - unitsRefunded(order, line, 'unshipped') - unitsBack(order, line),
  );
  const taken = giveUp(giveUp(order, cancelled, false, at), back, true, at);
  const isDue = restock === 'due';
  const units = [...releasedUnits(order, cancelled, isDue), ...(isDue ? linesIn(order, back) : [])];
  return {
    ...planRestock(taken, { id, by, why: `${cancels ? 'Cancelled' : 'Refunded'} in ${order.number}`, units }),
    refunds: order.refunds.map((each) => (each.id === id && isDue ? { ...each, restock: 'done' } : each)),
  };
}

/**
 * Updates the order's status after a refund. A fully refunded order is closed, and its unshipped units go back on sale.
 */
function closeIfFullyRefunded(order: Order, { id, at, by, cancels, lines, shipping }: Refund): Order {
  // Refunding chosen items can use up the whole payment while items that a discount code made free are still
  // to ship. The order then stays open.
  const isByItem = isItemised({ lines, shipping });
  const hasFreeUnits = linesIn(order, unitsByLine(order, unitsToShip)).some(
    (item) => paidFor(order, [item]).goods === 0,
  );
  const isFullyRefunded =
    (refundedOf(order) >= amountPaid(order) && !(isByItem && hasFreeUnits)) ||
    linesWithRefunds(order).every(({ refunded, quantity }) => refunded >= quantity);
  if (!isFullyRefunded || isCancelledOrRefunded(order)) return withStatus(order);
  const unshipped = unitsByLine(order, unitsToShip);
  // A 'recovered' order was lost from storage and rebuilt from an earlier copy. It might have shipped after that
  // copy was made, so its units are not put back on sale.
  const units = releasedUnits(order, unshipped, !order.flags.includes('recovered'));
  const planned = planRestock(order, { id: `${id}.rest`, by, why: `Refunded in ${order.number}`, units });
  return { ...giveUp(planned, unshipped, false, at), status: cancels ? 'Cancelled' : 'Refunded' };
}
