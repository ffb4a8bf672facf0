import { MINUTE } from '../../domain/dates.ts';
import type { Letter, Mail } from '../../domain/mail/mail.stored.ts';
import type { Chore } from '../platform/chores.ts';
import { logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';

/** Longer than a function can run, so that a lease outlives its holder. */
const LEASE = 2 * MINUTE;
const QUICK_TRIES = 12;

/** Stores a letter and starts sending it. Posting the same `id` again sends nothing more. */
export async function post(shop: Shop, id: string, letter: Letter): Promise<void> {
  const fresh: Mail = { letter, postedAt: shop.now(), tries: 0, notBefore: 0, lastError: null };
  const mail = await shop.store.update(documents.mail(id), (stored) => stored ?? fresh);
  if (!mail.letter) return;
  await shop.store.update(documents.outbox(id), () => true as const);
  if (shop.config.smtpUrl) shop.defer('mail.deliver', deliver(shop, id));
}

/** Without a relay, mail just waits. */
export async function outboxChores(shop: Shop): Promise<Chore[]> {
  if (!shop.config.smtpUrl) return [];
  return (await idsIn(shop.store, documents.outbox)).map((id) => () => deliver(shop, id));
}

/** Leases, sends and marks one mail. Only a crash between the last two can repeat it. */
export async function deliver(shop: Shop, id: string): Promise<void> {
  const doc = documents.mail(id);
  const { mail, isLeased } = await shop.store.updateWithResult(doc, (stored) => {
    if (!stored?.letter || stored.notBefore > shop.now())
      return { next: stored, result: { mail: stored, isLeased: false } };
    const next = { ...stored, tries: stored.tries + 1, notBefore: shop.now() + LEASE, lastError: null };
    return { next, result: { mail: next, isLeased: true } };
  });

  if (mail?.letter) {
    if (!isLeased) return;
    try {
      await shop.sendMail(id, mail.letter);
    } catch (error) {
      logFailure('mail.send', error, { mail: id, tries: mail.tries });
      const lastError = error instanceof Error ? error.message : String(error);
      // Every run of housekeeping tries again at first, and then one an hour.
      const notBefore = mail.tries < QUICK_TRIES ? 0 : shop.now() + 60 * MINUTE;
      await shop.store.update(doc, (stored) =>
        stored?.letter ? { ...stored, lastError, notBefore } : stored,
      );
      return;
    }
    await shop.store.update(doc, () => ({ ...mail, letter: null, lastError: null }));
  }
  await shop.store.delete(documents.outbox(id).key);
}
