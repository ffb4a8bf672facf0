import { formatMoney } from '../../domain/money.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { queuedRefunds } from '../../domain/orders/repayments.ts';
import { Refusal } from '../../domain/refusal.ts';
import { findPendingJobs } from '../jobs/find-jobs.ts';
import type { Job } from '../jobs/job-keys.ts';
import { completeJob, followUpHandler, scheduleFollowUp, serialIn } from '../jobs/queue.ts';
import { settleGiftCards } from '../orders/gift-cards.ts';
import { indexAndMailOrder } from '../orders/index-and-mail.ts';
import { indexOrders } from '../orders/order-index.ts';
import { readOrder, writeOrder } from '../orders/record.ts';
import { assignShortfalls, updateStockForStaff } from '../orders/shortfalls.ts';
import { recordTax } from '../orders/tax-records.ts';
import { logFailure, logIfFails } from '../platform/log.ts';
import { scheduleReviewRequest } from '../reminders/review.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { sendRefunds } from './refunds.ts';
import { moveOrderStock } from './stock-moves.ts';
import { applyOnce, type KeyedRequest } from '../../domain/idempotency.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';

/**
 * How long an order change spends in `assignShortfalls`, which updates the out-of-stock units recorded on other
 * orders. Scheduled housekeeping updates any orders that it does not reach.
 */
const ASSIGN_FOR_MS = 5000;

/** What protects a change against being made twice, or by somebody who was looking at an older version of the order. */
export interface Safeguards {
  request?: KeyedRequest | undefined;
  /** The order's version as the caller saw it. */
  version?: number | undefined;
}

/**
 * Changes a placed order. Every such change goes through here. The changed order records the work that must
 * follow (refunds to send, stock to move, gift cards, e-mails). A job is queued before the write, so that scheduled
 * housekeeping finishes that work if this call cannot.
 */
export async function amendOrder(
  shop: Shop,
  serial: number,
  change: (order: Order) => Order,
  { request, version }: Safeguards = {},
): Promise<Order> {
  function ifUnchanged(order: Order): Order {
    const changed = change(order);
    // Skip the version check if nothing changed, as on a second "Delivered": no colleague's edit can be lost.
    if (changed !== order) requireUnchanged('this order', { seen: version, current: order.version });
    return changed;
  }
  // An order keeps its idempotency keys for ever, because a refund's id is also its idempotency key at
  // Stripe.
  const safely = (order: Order): Order => applyOnce(order, request, ifUnchanged, { keptFor: Infinity });

  // Try the change without saving first, so that a refused change queues no job.
  const found = await readOrder(shop, serial);
  safely(found);
  const mayLackUnits = found.missing.length > 0 || found.lines.some(({ shipsOn }) => shipsOn);
  if (mayLackUnits) await logIfFails('order.stock', updateStockForStaff(shop));

  const amended = await finishAmendment(shop, await beginAmendment(shop, serial, safely));
  // Units that this order has freed, taken or shipped may be those that another order is waiting for.
  const hasMovedUnits = unitsMovedIn(amended) !== unitsMovedIn(found);
  if (!hasMovedUnits) return amended;
  await logIfFails('order.shortfalls', assignShortfalls(shop, AbortSignal.timeout(ASSIGN_FOR_MS)));
  return readOrder(shop, serial).catch(() => amended);
}

function unitsMovedIn({ lines, givenUp, shipments, returns }: Order): string {
  return JSON.stringify([lines, givenUp, shipments.length, returns]);
}

/** An order change that is saved, and the queued job that stands for its unfinished follow-up work. */
export interface Amendment {
  changed: Order;
  job: Job;
}

export async function beginAmendment(
  shop: Shop,
  serial: number,
  change: (order: Order) => Order,
): Promise<Amendment> {
  const job = await scheduleFollowUp(shop, 'order', serial);
  return { changed: await writeOrder(shop, serial, change), job };
}

export async function finishAmendment(shop: Shop, { changed, job }: Amendment): Promise<Order> {
  try {
    const order = await followUp(shop, changed);
    await completeJob(shop, job);
    return order;
  } catch (error) {
    // The change is saved and its queued job will finish the follow-up, so do not report a failure.
    logFailure('order.follow-up', error, { order: changed.serial });
    return readOrder(shop, changed.serial).catch(() => changed);
  }
}

/** Handles a queued `order` job: finishes the follow-up work of an order change that was interrupted. */
export const finishOrderChange = followUpHandler(async (shop, serial) =>
  followUp(shop, await readOrder(shop, serial)),
);

async function followUp(shop: Shop, changed: Order): Promise<Order> {
  const order = await settleGiftCards(shop, await moveOrderStock(shop, await sendRefunds(shop, changed)));
  if (!(await indexAndMailOrder(shop, order))) throw new Error(`Order ${order.serial} could not be listed`);
  await Promise.all([recordTax(shop, order), scheduleReviewRequest(shop, order)]);
  return order;
}

/** The error that tells staff that their change is saved and will be retried, but is not complete yet. */
export function queuedRefusal(what: string): Refusal {
  const message = `${what} is queued: it could not be completed just now, and the shop will keep trying. Do not make it again.`;
  return new Refusal('unavailable', message, { details: { queued: true }, retryAfterSeconds: 5 });
}

/**
 * Makes the pending stock moves of all orders that have an unfinished job, for callers that need accurate
 * stock now and cannot wait for scheduled housekeeping.
 */
export async function finishStockMoves(shop: Shop): Promise<void> {
  const serials = new Set((await findPendingJobs(shop, 'order')).map(serialIn));
  for (const order of await readAll(shop.store, [...serials].map(documents.order)))
    await indexOrders(shop, [await moveOrderStock(shop, order)]);
}

/** Returns the order, or throws a "queued" error if the refund with this id has not been sent yet. */
export function requireRefundSent(order: Order, refundId: string): Order {
  const waiting = queuedRefunds(order).find(({ id }) => id === refundId);
  if (waiting) throw queuedRefusal(`The refund of ${formatMoney(waiting.amount)}`);
  return order;
}
