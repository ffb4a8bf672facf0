// Applies one difference between a backup and the store.
import type { Bag } from '../../domain/bag/bag.stored.ts';
import { MINUTE } from '../../domain/dates.ts';
import type { GiftCard } from '../../domain/gift-cards/gift-card.stored.ts';
import { setDisabled } from '../../domain/gift-cards/gift-card.ts';
import { withHistoryEntry } from '../../domain/history.ts';
import type { Mail } from '../../domain/mail/mail.stored.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { NUMBERS_SKIPPED } from '../../domain/stock/restoring.ts';
import { hasUnitsToShip } from '../../domain/orders/units.ts';
import { readCopy } from '../gift-cards/cards.ts';
import { jobsAt } from '../jobs/job-keys.ts';
import { LEFT_TO_STAFF } from '../mail/outbox.ts';
import { listedVersionOf } from '../orders/order-index.ts';
import type { Shop } from '../shop.ts';
import { updateText } from '../storage/blobs.ts';
import { documentAt, documents, kindAt } from '../storage/documents.ts';
import { encode } from '../storage/format.ts';
import { inspect } from '../storage/inspect.ts';
import { markAsCreated } from '../storage/lost-documents.ts';
import { busyRefusal } from '../storage/refusals.ts';
import type { Comparison, Difference } from './compare.ts';
import { moveOrderToNewNumber } from './make-room.ts';
import { withoutErased, withoutRemovedStaff, withoutUnsubscribed } from './removals.ts';

/**
 * A restore this soon after the backup was taken is assumed to be a planned migration, with no orders shipped or
 * changed in between.
 */
const PLANNED_MOVE_WITHIN = 15 * MINUTE;

export interface Restoration extends Comparison {
  takenAt: number;
  /** The serial of the backup's latest order. */
  lastOrderSerial: number;
}

export async function applyDifference(
  shop: Shop,
  difference: Difference,
  restoration: Restoration,
): Promise<void> {
  const { key, action, liveText } = difference;
  if (action === 'leave') return;
  // Leave NUMBERS_SKIPPED numbers free above the backup's last order. They belong to orders placed after the
  // backup, which will be rebuilt from their Stripe payments.
  if (action === 'make-room')
    await moveOrderToNewNumber(shop, key, restoration.lastOrderSerial + NUMBERS_SKIPPED);
  const text = await textToStore(shop, difference, restoration);
  if (text === null) return liveText === null ? undefined : shop.blobs.delete(key);

  await updateText(
    shop.blobs,
    key,
    (current) => {
      // Somebody has written the document since it was compared, so the restore must be run again.
      if (current !== liveText && current !== text && current !== null) throw busyRefusal();
      return text;
    },
    { isLikelyNew: liveText === null },
  );
  if (documentAt(key)?.blank) await markAsCreated(shop.blobs, key);
}

/** Null if nothing is to be stored under the key. */
async function textToStore(
  shop: Shop,
  { key, copy, liveText }: Difference,
  restoration: Restoration,
): Promise<string | null> {
  const doc = documentAt(key);
  if (!doc) return copy?.text ?? null;
  const [saved, live] = [inspect(key, copy?.text), inspect(key, liveText)];
  const data = saved.state === 'sound' ? await asRestored(shop, key, saved.data, restoration) : doc.blank;
  if (data === null || data === undefined) return null;
  if (copy && saved.state === 'sound' && data === saved.data && live.state !== 'sound') return copy.text;
  const revisions = [saved, live].map((each) => (each.state === 'sound' ? each.revision : 0));
  return encode(doc, { revision: Math.max(...revisions) + 1, writes: [], data });
}

/**
 * Adjusts a document from a backup for what may have happened since. Null if it has been erased, or must not be
 * restored.
 */
async function asRestored(
  shop: Shop,
  key: string,
  saved: unknown,
  restoration: Restoration,
): Promise<unknown> {
  const data = withoutErased(key, saved, restoration.removals);
  if (data === null) return null;
  switch (kindAt(key)) {
    case 'staff':
      return withoutRemovedStaff(documents.staff.schema.parse(data), restoration.removals);
    case 'subscribers':
      return withoutUnsubscribed(shop, documents.subscribers.schema.parse(data), restoration.removals);
    // The casts are safe: the data has passed its kind's schema.
    case 'mail':
      return heldForStaff(data as Mail);
    // A reminder that was waiting at the time of the backup may have been sent since.
    case 'bag':
      return (data as Bag).reminder ? { ...(data as Bag), reminder: undefined } : data;
    case 'job':
      return jobsAt(key)[0]?.kind === 'review-request' ? null : data;
    case 'giftCard':
      return restoredGiftCard(shop, data as GiftCard, restoration);
    case 'order':
      return restoredOrder(shop, data as Order, restoration);
    default:
      return data;
  }
}

function heldForStaff(mail: Mail): Mail {
  const lastError = 'It came back from a backup, and may have been sent since.';
  return mail.letter ? { ...mail, notBefore: LEFT_TO_STAFF, lastError } : mail;
}

/**
 * The gift card to restore. Each card has a duplicate in the backup store that is updated as it is spent, and that
 * is used unless it is older than `saved`. A card with no duplicate is disabled, unless all data was lost.
 */
async function restoredGiftCard(
  shop: Shop,
  saved: GiftCard,
  { isEverythingLost }: Restoration,
): Promise<GiftCard> {
  const copy = await readCopy(shop, saved.id);
  if (copy) return copy.version >= saved.version ? copy : saved;
  // After a total loss, the orders since the backup are rebuilt from Stripe, and each debits the card again.
  if (isEverythingLost) return saved;
  const reason = 'it came back from a backup. Check its balance against the orders since then';
  return setDisabled({ ...saved, version: saved.version + 1 }, true, reason, { at: shop.now(), by: null });
}

/** Flags an order that may have changed since its copy was made, so that nobody ships it twice. */
async function restoredOrder(
  shop: Shop,
  copy: Order,
  { isEverythingLost, takenAt }: Restoration,
): Promise<Order> {
  const order = copy.queuedMail.length > 0 ? { ...copy, queuedMail: [] } : copy;
  const listedVersion = isEverythingLost ? 0 : await listedVersionOf(shop, order.serial);
  const isUnknownSince = isEverythingLost
    ? takenAt > 0 && shop.now() - takenAt > PLANNED_MOVE_WITHIN
    : listedVersion === 0;
  if (listedVersion <= order.version && !(isUnknownSince && hasUnitsToShip(order))) return order;
  const flags = [...new Set([...order.flags, 'recovered' as const])];
  const version = Math.max(listedVersion, order.version) + 1;
  return withHistoryEntry(
    { ...order, flags, version },
    { at: shop.now(), by: null },
    'Put back from a backup',
  );
}
