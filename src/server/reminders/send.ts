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

/**
 * Whether reminders of this kind are switched on and can be sent. They need a mail relay, and the shop's postal
 * address, which the law requires in marketing e-mail.
 */
export function sendsReminders({ settings, config }: Shop, kind: ReminderKind): boolean {
  return settings.reminders[kind].on && Boolean(settings.returns.address && config.smtpUrl);
}

/**
 * Sends a reminder if the subscriber is eligible for one, and returns whether it did. It bypasses the outbox (the
 * mail queue), where the e-mail might wait until after the shopper has ordered or unsubscribed. If this throws,
 * nothing was sent, and the caller's job checks again on its retry whether to send.
 */
export async function sendReminder(shop: Shop, reminder: Reminder, blocks: Block[]): Promise<boolean> {
  const { kind, subscriberId: id } = reminder;
  const now = shop.now();
  // Check the separate record of unsubscribes too, since a mailing list restored from a backup lacks the later
  // ones.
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
