// The e-mail that asks for a review after a delivery, which is sent at most once.
import { productPath } from '../../domain/catalogue/product.ts';
import { DAY } from '../../domain/dates.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { unitsKept } from '../../domain/orders/units.ts';
import { isGoods } from '../../domain/pricing/line.ts';
import { REMIND_AFTER } from '../../domain/subscribers/reminders.ts';
import { readProducts } from '../catalogue/products.ts';
import type { Job } from '../jobs/job-keys.ts';
import { scheduleJob, serialIn } from '../jobs/queue.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { subscriberId } from '../subscribers/ids.ts';
import { sendReminder, sendsReminders } from './send.ts';

/**
 * A request that could not be sent for this long is dropped. This is shorter than the minimum time between two
 * requests to one address (QUIET_FOR in domain/subscribers/reminders.ts).
 */
const TOO_LATE_AFTER = 7 * DAY;

/** When the order's buyer is to be asked, or null if the order has not been delivered. */
function dueAtOf({ status, shipments, customer, wholesale }: Order): number | null {
  if (status !== 'Delivered' || !customer || wholesale || shipments.length === 0) return null;
  return Math.max(...shipments.map(({ deliveredAt }) => deliveredAt ?? 0)) + REMIND_AFTER.review;
}

/** Call this after any change to an order. Safe to repeat. */
export async function scheduleReviewRequest(shop: Shop, order: Order): Promise<void> {
  const dueAt = dueAtOf(order);
  if (dueAt && dueAt > shop.now() && sendsReminders(shop, 'review'))
    await scheduleJob(shop, 'review-request', String(order.serial), dueAt);
}

/** Handles a queued `review-request` job. */
export async function askForReview(shop: Shop, job: Job): Promise<null> {
  const order = await shop.store.read(documents.order(serialIn(job)));
  const dueAt = order && dueAtOf(order);
  const isDue = dueAt && dueAt <= shop.now() && shop.now() < dueAt + TOO_LATE_AFTER;
  if (!isDue || !order.customer || !sendsReminders(shop, 'review')) return null;

  // Ask about every item that the buyer has kept, whether or not they seem to like it. Asking only satisfied buyers
  // for reviews is illegal.
  const kept = order.lines.filter((line, index) => isGoods(line) && unitsKept(order, index) > 0);
  const tiles = (await readProducts(shop)).flatMap(({ id, name, hidden }) => {
    const line = kept.find(({ productId }) => productId === id);
    const href = `${shop.siteUrl}${productPath(id)}?review#reviews`;
    return line && !hidden ? { name, caption: 'Write a review', href, picture: line.picture } : [];
  });
  // A request sent since the order's first delivery counts as this one, so that delivering an exchange's
  // replacement does not cause a second request.
  const since = Math.min(...order.shipments.map(({ deliveredAt }) => deliveredAt ?? dueAt));
  if (tiles.length > 0)
    await sendReminder(shop, { kind: 'review', subscriberId: subscriberId(order.customer.email), since }, [
      { tiles },
    ]);
  return null;
}
