import { formatMoney } from '../../domain/money.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { queuedRefunds } from '../../domain/orders/repayments.ts';
import { Refusal } from '../../domain/refusal.ts';
import { findPendingJobs } from '../jobs/find-jobs.ts';
import type { Job } from '../jobs/job-keys.ts';
import { completeJob, followUpHandler, scheduleFollowUp, serialIn } from '../jobs/queue.ts';
import { indexAndMailOrder } from '../orders/index-and-mail.ts';
import { indexOrders } from '../orders/order-index.ts';
import { readOrder, writeOrder } from '../orders/record.ts';
import { logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { sendRefunds } from './refunds.ts';
import { moveOrderStock } from './stock-moves.ts';
import { applyOnce, type KeyedRequest } from '../../domain/idempotency.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';

/** What protects a change against being made twice, or by somebody who was looking at an older order. */
export interface Safeguards {
  request?: KeyedRequest | undefined;
  /** The order's version as the caller saw it. */
  version?: number | undefined;
}

/**
 * Every change to a placed order comes through here. The changed order says what must follow (a refund to send, stock to
 * move, mail), and a job that is scheduled first lets housekeeping finish that if this call cannot.
 */
export async function amendOrder(
  shop: Shop,
  serial: number,
  change: (order: Order) => Order,
  { request, version }: Safeguards = {},
): Promise<Order> {
  function ifUnchanged(order: Order): Order {
    const changed = change(order);
    // A change that leaves the order as it is, such as a second "Delivered", overrules nobody.
    if (changed !== order) requireUnchanged('this order', { seen: version, current: order.version });
    return changed;
  }
  // A refund's id is its idempotency key at Stripe too, so an order never forgets a request.
  const safely = (order: Order): Order => applyOnce(order, request, ifUnchanged, { keptFor: Infinity });

  // Tried on a copy first, so that a refusal schedules no job.
  safely(await readOrder(shop, serial));
  return finishAmendment(shop, await beginAmendment(shop, serial, safely));
}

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
    // The change is stored and its job will finish it, so to answer that it failed would be untrue.
    logFailure('order.follow-up', error, { order: changed.serial });
    return readOrder(shop, changed.serial).catch(() => changed);
  }
}

/** The handler of an order job. */
export const finishOrderChange = followUpHandler(async (shop, serial) =>
  followUp(shop, await readOrder(shop, serial)),
);

async function followUp(shop: Shop, changed: Order): Promise<Order> {
  const order = await moveOrderStock(shop, await sendRefunds(shop, changed));
  if (!(await indexAndMailOrder(shop, order))) throw new Error(`Order ${order.serial} could not be listed`);
  return order;
}

/** Tells staff that what they asked for is stored and will be done, though it is not done yet. */
export function queuedRefusal(what: string): Refusal {
  const message = `${what} is queued: it could not be completed just now, and the shop will keep trying. Do not make it again.`;
  return new Refusal('unavailable', message, { details: { queued: true }, retryAfterSeconds: 5 });
}

/** The part of housekeeping's work on orders that moves stock, for those who cannot wait for it. */
export async function finishStockMoves(shop: Shop): Promise<void> {
  const serials = new Set((await findPendingJobs(shop, 'order')).map(serialIn));
  for (const order of await readAll(shop.store, [...serials].map(documents.order)))
    await indexOrders(shop, [await moveOrderStock(shop, order)]);
}

/** Says so if the refund with that id is only queued. */
export function requireSent(order: Order, refundId: string): Order {
  const waiting = queuedRefunds(order).find(({ id }) => id === refundId);
  if (waiting) throw queuedRefusal(`The refund of ${formatMoney(waiting.amount)}`);
  return order;
}
