import { Refusal } from '../../domain/refusal.ts';
import { findPendingJobs } from '../jobs/find-jobs.ts';
import { runJob } from '../jobs/queue.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';
import { LEFT_TO_STAFF, sendStoredMail } from './outbox.ts';

const SHOWN = 50;
const NO_RELAY = 'No mail relay is set up (SMTP_URL).';

export interface UnsentMail {
  id: string;
  to: string;
  subject: string;
  postedAt: number;
  reason: string;
  /** True if it is sent again only when staff ask. */
  isHeld: boolean;
}

export async function readUnsentMail(shop: Shop): Promise<UnsentMail[]> {
  const jobs = await findPendingJobs(shop, 'mail');
  const ids = [...new Set(jobs.map(({ subject }) => subject))].slice(-SHOWN).sort();
  const mails = await Promise.all(
    ids.map(async (id) => ({ id, mail: await readUnlessDamaged(shop.store, documents.mail(id)) })),
  );
  return mails.flatMap(({ id, mail }) => {
    const reason = shop.config.smtpUrl ? mail?.lastError : NO_RELAY;
    if (!mail?.letter || !reason) return [];
    const { to, subject } = mail.letter;
    return [{ id, to, subject, postedAt: mail.postedAt, reason, isHeld: mail.notBefore === LEFT_TO_STAFF }];
  });
}

/** Retries an unsent e-mail now, unless another request is already sending it. True if it has been sent. */
export async function retryMail(shop: Shop, id: string): Promise<boolean> {
  if (!shop.config.smtpUrl) throw new Refusal('not_configured', NO_RELAY);
  const mail = await shop.store.update(documents.mail(id), (stored) =>
    stored?.lastError ? { ...stored, notBefore: 0 } : stored,
  );
  if (!mail) throw new Refusal('not_found', 'There is no such mail.');
  const job = (await findPendingJobs(shop, 'mail')).find(({ subject }) => subject === id);
  if (job) await runJob(shop, job, sendStoredMail);
  return (await shop.store.read(documents.mail(id)))?.letter === null;
}
