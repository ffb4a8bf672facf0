// An e-mail is stored first and sent by a job, so a mail relay that is down or slow loses nothing and delays
// no response. The stored `letter` field holds the e-mail itself, and becomes null once that has been sent.
import { HOUR } from '../../domain/dates.ts';
import type { Email, Mail } from '../../domain/mail/mail.stored.ts';
import type { Job } from '../jobs/job-keys.ts';
import { LONGEST_REQUEST, runJob, scheduleJob } from '../jobs/queue.ts';
import { CODE_PLACEHOLDER, revealCode } from '../platform/gift-card-codes.ts';
import { mayHaveBeenSent } from '../platform/smtp.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

const UNCONFIRMED = 'The relay never said whether it took this mail, so it may have arrived.';
/** The `notBefore` of an e-mail that is sent again only if staff ask. */
export const LEFT_TO_STAFF = Number.MAX_SAFE_INTEGER;

/** Stores an e-mail and starts sending it. An `id` that has been sent is never sent again. */
export async function addToOutbox(shop: Shop, id: string, email: Email): Promise<void> {
  const fresh: Mail = { letter: email, postedAt: shop.now(), notBefore: 0, lastError: null };
  const mail = await shop.store.create(documents.mail(id), fresh);
  if (!mail.letter) return;
  const job = await scheduleJob(shop, 'mail', id, mail.postedAt);
  if (shop.config.smtpUrl) shop.defer('mail.send', runJob(shop, job, sendStoredMail));
}

/**
 * The handler of a mail job. It leases the e-mail, sends it, and marks it as sent. An e-mail can be sent twice
 * only after a crash between the last two steps, or if the relay accepts it but never confirms that.
 */
export async function sendStoredMail(shop: Shop, { subject: id, dueAt }: Job): Promise<number | null> {
  const doc = documents.mail(id);
  const { mail, isLeased } = await shop.store.updateWithResult(doc, (stored) => {
    if (!stored?.letter || stored.notBefore > shop.now())
      return { next: stored, result: { mail: stored, isLeased: false } };
    const leased = { ...stored, notBefore: shop.now() + LONGEST_REQUEST, lastError: null };
    return { next: leased, result: { mail: stored, isLeased: true } };
  });
  if (!mail?.letter) return null;
  if (!isLeased) return mail.notBefore === LEFT_TO_STAFF ? shop.now() + HOUR : dueAt;

  try {
    await shop.sendMail(id, withCodeFilledIn(shop, mail.letter));
  } catch (error) {
    await shop.store.update(doc, (stored) =>
      stored?.letter ? { ...stored, ...failureOf(mail, error) } : stored,
    );
    throw error;
  }
  await discardMail(shop, id);
  return null;
}

function withCodeFilledIn({ config }: Shop, { giftCardCode, ...email }: Email): Email {
  if (!giftCardCode) return email;
  const code = revealCode(config, giftCardCode);
  if (!code)
    throw new Error("The shop's keys have changed since this was written. Resend the card under Gift Cards.");
  const fill = (text: string): string => text.replaceAll(CODE_PLACEHOLDER, code);
  return { ...email, text: fill(email.text), html: fill(email.html) };
}

/** Deletes an e-mail's address and text. Its id stays, so that the e-mail is never queued again. */
export async function discardMail(shop: Pick<Shop, 'store'>, id: string): Promise<void> {
  await shop.store.update(documents.mail(id), (mail) =>
    mail?.letter ? { ...mail, letter: null, lastError: null } : mail,
  );
}

/**
 * What to store after a failed send. After two sends in a row that timed out, and so may have been delivered,
 * the e-mail is not retried until staff ask.
 */
function failureOf({ lastError }: Mail, error: unknown): Pick<Mail, 'lastError' | 'notBefore'> {
  if (mayHaveBeenSent(error))
    return { lastError: UNCONFIRMED, notBefore: lastError === UNCONFIRMED ? LEFT_TO_STAFF : 0 };
  return { lastError: error instanceof Error ? error.message : String(error), notBefore: 0 };
}
