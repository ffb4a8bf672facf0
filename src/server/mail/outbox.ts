import { HOUR, MINUTE } from '../../domain/dates.ts';
import type { Letter, Mail } from '../../domain/mail/mail.stored.ts';
import type { Chore } from '../platform/chores.ts';
import { logFailure } from '../platform/log.ts';
import { mayHaveGone } from '../platform/smtp.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';

/** Longer than a function can run, so that a lease outlives its holder. */
const LEASE = 2 * MINUTE;
const QUICK_TRIES = 12;
const UNCONFIRMED = 'The relay never said whether it took this mail, so it may have arrived.';

/** Stores a letter and starts sending it. Posting the same `id` again sends nothing more. */
export async function post(shop: Shop, id: string, letter: Letter): Promise<void> {
  const fresh: Mail = { letter, postedAt: shop.now(), tries: 0, notBefore: 0, lastError: null };
  const mail = await shop.store.update(documents.mail(id), (stored) => stored ?? fresh);
  if (!mail.letter) return;
  await shop.store.update(documents.outbox(id), () => true as const);
  if (shop.config.smtpUrl) shop.defer('mail.deliver', deliver(shop, id));
}

/** Orders' mail first. Without a relay, mail just waits. */
export async function outboxChores(shop: Shop): Promise<Chore[]> {
  if (!shop.config.smtpUrl) return [];
  const isAboutOrder = (id: string): number => Number(id.startsWith('order-'));
  return (await idsIn(shop.store, documents.outbox))
    .sort((a, b) => isAboutOrder(b) - isAboutOrder(a))
    .map((id) => () => deliver(shop, id));
}

/** Leases, sends and marks one mail. Only a crash between the last two, or a relay that falls silent, can repeat it. */
export async function deliver(shop: Shop, id: string): Promise<void> {
  const doc = documents.mail(id);
  const { mail, isLeased } = await shop.store.updateWithResult(doc, (stored) => {
    const isLeased = Boolean(stored?.letter && stored.notBefore <= shop.now());
    const next =
      stored && isLeased
        ? { ...stored, tries: stored.tries + 1, notBefore: shop.now() + LEASE, lastError: null }
        : stored;
    return { next, result: { mail: stored, isLeased } };
  });
  if (!mail?.letter) return dropMail(shop, id);
  if (!isLeased) return;

  try {
    await shop.sendMail(id, mail.letter);
  } catch (error) {
    logFailure('mail.send', error, { mail: id, tries: mail.tries + 1 });
    const failure = afterFailure(mail, error, shop.now());
    await shop.store.update(doc, (stored) => (stored?.letter ? { ...stored, ...failure } : stored));
    return;
  }
  await dropMail(shop, id);
}

/** Forgets the letter and keeps the fact, so that it is never posted again. */
export async function dropMail(shop: Pick<Shop, 'store'>, id: string): Promise<void> {
  await shop.store.update(documents.mail(id), (mail) =>
    mail?.letter ? { ...mail, letter: null, lastError: null } : mail,
  );
  await shop.store.delete(documents.outbox(id).key);
}

/** Every run of housekeeping tries again at first, and then one an hour. After a second silence, only staff do. */
function afterFailure(
  { tries, lastError }: Mail,
  error: unknown,
  now: number,
): Pick<Mail, 'lastError' | 'notBefore'> {
  if (mayHaveGone(error))
    return { lastError: UNCONFIRMED, notBefore: lastError === UNCONFIRMED ? Number.MAX_SAFE_INTEGER : 0 };
  return {
    lastError: error instanceof Error ? error.message : String(error),
    notBefore: tries + 1 < QUICK_TRIES ? 0 : now + HOUR,
  };
}
