// The reminder e-mail about an abandoned checkout, which is sent at most once.
import type { Bag } from '../../domain/bag/bag.stored.ts';
import { describeUnits } from '../../domain/catalogue/product.ts';
import { DAY, HOUR, MINUTE } from '../../domain/dates.ts';
import { formatMoney } from '../../domain/money.ts';
import { isGoods } from '../../domain/pricing/line.ts';
import { lineTotal } from '../../domain/pricing/pricing.ts';
import { REMIND_AFTER, withUnconfirmed } from '../../domain/subscribers/reminders.ts';
import { REMINDER, tagsOf } from '../../domain/traffic/source.ts';
import { RESTORE_PREFIX } from '../../protocol.ts';
import { readBag } from '../bag/priced-bag.ts';
import { customerIdOf } from '../customers/records.ts';
import type { Job } from '../jobs/job-keys.ts';
import { scheduleJob } from '../jobs/queue.ts';
import { readOrders } from '../orders/record.ts';
import { newId } from '../platform/ids.ts';
import { logIfFails } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { partOf, subscriberId } from '../subscribers/ids.ts';
import { countHit } from '../traffic/hits.ts';
import { sendReminder, sendsReminders } from './send.ts';

/** A reminder that could not be sent for this long is dropped. */
const TOO_LATE_AFTER = 2 * DAY;

/**
 * Records that the shopper has ticked checkout's e-mail opt-in box, and schedules the reminder. A null `email`
 * means that they have unticked it, which cancels the reminder.
 */
export async function askForReminder(shop: Shop, browserId: string, email: string | null): Promise<void> {
  if (!sendsReminders(shop, 'checkout')) return;
  const askedAt = shop.now();
  const reminder = email
    ? { subscriberId: subscriberId(email), customerId: customerIdOf(email), askedAt }
    : undefined;
  const bag = await shop.store.update(documents.bag(browserId), (stored) => {
    if (!stored) return stored;
    if (!reminder || stored.lines.length === 0)
      return stored.reminder ? { ...stored, reminder: undefined } : stored;
    return stored.reminder?.customerId === reminder.customerId ? stored : { ...stored, reminder };
  });
  if (!email || !bag?.reminder) return;
  const id = subscriberId(email);
  const request = { email, source: 'checkout', token: newId(), askedAt } as const;
  await shop.store.update(partOf(id), (stored) => withUnconfirmed(stored ?? {}, id, request));
  await scheduleJob(shop, 'reminder', browserId, bag.reminder.askedAt + REMIND_AFTER.checkout);
}

/** Handles a queued `reminder` job. */
export async function remindOfCheckout(shop: Shop, { subject: browserId }: Job): Promise<number | null> {
  const doc = documents.bag(browserId);
  const bag = await shop.store.read(doc);
  if (!bag?.reminder) return null;
  const { subscriberId: id, askedAt } = bag.reminder;
  // A shopper who is still changing their bag has not left it.
  const dueAt = Math.max(askedAt, bag.touchedAt) + REMIND_AFTER.checkout;
  if (dueAt > shop.now()) return dueAt;
  const isDue = sendsReminders(shop, 'checkout') && shop.now() < dueAt + TOO_LATE_AFTER;
  if (isDue && (await mayYetBePaid(shop, bag))) return shop.now() + HOUR;

  const { items, withdrawn } = await readBag(shop, browserId);
  const goods = items.filter(isGoods);
  const isInStock =
    goods.length > 0 && withdrawn.length === 0 && goods.every((item) => item.available >= item.quantity);
  if (isDue && isInStock && !(await hasOrderedSince(shop, browserId, bag.reminder))) {
    const lines = JSON.stringify(goods.map(({ productId, sku, quantity }) => [productId, sku, quantity]));
    const isSent = await sendReminder(shop, { kind: 'checkout', subscriberId: id, since: askedAt }, [
      { rows: goods.map((item) => [describeUnits(item), formatMoney(lineTotal(item)), item.picture]) },
      {
        link: 'Back to your bag',
        href: `${shop.siteUrl}/?${tagsOf(REMINDER)}${RESTORE_PREFIX}${encodeURIComponent(lines)}`,
      },
    ]);
    if (isSent) await logIfFails('reminder.count', countHit(shop, 'reminder', null));
  }
  await shop.store.update(doc, (stored) =>
    stored?.reminder?.askedAt === askedAt ? { ...stored, reminder: undefined } : stored,
  );
  return null;
}

/** Whether the bag's checkout has a payment that is not cancelled, as when a slow bank has yet to answer. */
async function mayYetBePaid({ store }: Shop, { checkoutId }: Bag): Promise<boolean> {
  const checkout = checkoutId ? await store.read(documents.checkout(checkoutId)) : null;
  return Boolean(checkout?.paymentId && !checkout.cancelled);
}

/**
 * Whether there has been an order since the opt-in box was ticked: from this browser, under the e-mail address that
 * was typed, or under that address as the mailing list has it, which may differ by a "+tag".
 */
async function hasOrderedSince(
  shop: Shop,
  browserId: string,
  { subscriberId: id, customerId, askedAt }: NonNullable<Bag['reminder']>,
): Promise<boolean> {
  const { store } = shop;
  const email = (await store.read(partOf(id)))?.[id]?.subscriber?.email ?? '';
  const owners = await Promise.all([
    store.read(documents.customer(customerIdOf(email))),
    customerId ? store.read(documents.customer(customerId)) : null,
    store.read(documents.account(browserId)),
  ]);
  const latest = owners.flatMap((owner) =>
    owner?.orderSerials.length ? Math.max(...owner.orderSerials) : [],
  );
  // Allow a minute's margin, since Stripe dates a payment only to the second, and by its own clock.
  return (await readOrders(shop, latest)).some(({ placedAt }) => placedAt >= askedAt - MINUTE);
}
