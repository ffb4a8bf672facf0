import {
  mayRemind,
  withRemindedAt,
  type Reminder,
  type ReminderKind,
} from '../../domain/subscribers/reminders.ts';
import { paragraphsOf } from '../../domain/words.ts';
import { composeEmail, type Block } from '../mail/compose.ts';
import { isRefusedAddress, mayHaveBeenSent } from '../platform/smtp.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { listFooter, oneClickUnsubscribeUrl } from '../subscribers/emails.ts';
import { linkKeyOf, partOf } from '../subscribers/ids.ts';

/** The law asks for a postal address in such mail. */
export function sendsReminders({ settings, config }: Shop, kind: ReminderKind): boolean {
  return settings.reminders[kind].on && Boolean(settings.returns.address && config.smtpUrl);
}

/**
 * Sends a reminder if the subscriber may have one, and says whether it did. It skips the outbox, where it might wait
 * until after an order or an unsubscribe. If it throws, nothing was sent, and the caller's job decides afresh.
 */
export async function sendReminder(shop: Shop, reminder: Reminder, blocks: Block[]): Promise<boolean> {
  const { kind, subscriberId: id } = reminder;
  const now = shop.now();
  // A list that came back from a backup does not know everybody who has left.
  const leftAt = await shop.store.read(documents.unsubscribed(id));
  const subscriber = await shop.store.updateWithResult(partOf(id), (stored) => {
    const allowed = stored && mayRemind(stored, reminder, leftAt, now);
    return { next: allowed ? withRemindedAt(stored, id, kind, now) : stored, result: allowed };
  });
  if (!subscriber) return false;

  const key = linkKeyOf(id, subscriber);
  const { subject, text } = shop.settings.reminders[kind];
  const email = composeEmail(shop, {
    to: subscriber.email,
    subject,
    title: subject,
    blocks: [...paragraphsOf(text).map((paragraph) => ({ paragraph })), ...blocks, ...listFooter(shop, key)],
  });
  try {
    await shop.sendMail(`${kind}-${id}-${now}`, email, oneClickUnsubscribeUrl(shop, key));
    return true;
  } catch (error) {
    if (mayHaveBeenSent(error) || isRefusedAddress(error)) return false;
    await shop.store.update(partOf(id), (stored) => stored && withRemindedAt(stored, id, kind, 0));
    throw error;
  }
}
