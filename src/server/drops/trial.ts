import { MINUTE } from '../../domain/dates.ts';
import { dropsOf, planFor } from '../../domain/drops/drops.ts';
import { addToOutbox } from '../mail/outbox.ts';
import { requireRelay } from '../mail/relay.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { upcomingDropEmail } from './emails.ts';
import { dropAt, readListedProducts, syncDropPlans, type AnnouncementWords } from './plans.ts';

export type Trial = 'preview' | 'send';

/**
 * Composes the e-mail that announces a drop (a timed product release), without saving the announcement. If `trial`
 * is "send", also mails it to the shop's own address.
 */
export async function tryAnnouncement(
  shop: Shop,
  opensAt: number,
  words: AnnouncementWords,
  trial: Trial,
): Promise<{ subject: string; html: string }> {
  const drop = dropAt(dropsOf(await readListedProducts(shop)), opensAt);
  const saved = planFor(drop, await syncDropPlans(shop)) ?? {
    id: opensAt,
    productIds: [],
    key: '',
    earlyMinutes: 0,
  };
  const announcement = { ...words, withEarlyLink: words.withEarlyLink && saved.earlyMinutes > 0, by: null };
  const email = upcomingDropEmail(shop, shop.settings.contact.email, drop, {
    plan: { ...saved, announcement },
    leaveKey: '',
  });
  if (trial === 'send') {
    await requireRelay(shop, 'The test was not sent.');
    // The outbox sends each id only once, and this id is made of the minute and the content. So a double click
    // within one minute sends one test.
    const id = `drop-test-${idFor(`${Math.floor(shop.now() / MINUTE)} ${email.subject} ${email.html}`)}`;
    await addToOutbox(shop, id, { ...email, subject: `Test: ${email.subject}` });
  }
  return { subject: email.subject, html: email.html };
}
