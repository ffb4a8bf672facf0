// The job queue: work that must be done later, or finished if the request that began it is cut off.
// A job may run twice, even at once, so every handler must be safe to repeat.
import { HOUR, MINUTE } from '../../domain/dates.ts';
import { newId } from '../platform/ids.ts';
import { logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { jobIdOf, type Job, type JobKind } from './job-keys.ts';

/** Does a job. Returns when to run it again, or null if it is done. If it throws, the job is retried. */
export type JobHandler = (shop: Shop, job: Job) => Promise<number | null>;

/** A failing job is tried this many times by consecutive housekeeping runs, and after that once an hour. */
const QUICK_TRIES = 12;

/** These kinds move money or stock, so every run tries them, however often they have failed. */
const URGENT_KINDS: JobKind[] = ['order', 'quote'];

/** A time by which any API request must have ended: longer than a Netlify function can run. */
export const LONGEST_REQUEST = 2 * MINUTE;

/** Netlify ends a background function after this long. */
export const LONGEST_BACKGROUND_RUN = 15 * MINUTE;

export function scheduleJob(shop: Shop, kind: JobKind, subject: string, dueAt = shop.now()): Promise<Job> {
  return storeJob(shop, { kind, subject, dueAt, tries: 0 });
}

export function completeJob(shop: Shop, { key }: Job): Promise<void> {
  return shop.store.delete(key);
}

/** Moves a job to a later time. */
export async function postponeJob(shop: Shop, job: Job, dueAt: number): Promise<Job> {
  const later = await storeJob(shop, { ...job, dueAt });
  await completeJob(shop, job);
  return later;
}

/** Runs one job, and then deletes it or moves it to its next due time. A failure of the handler is logged. */
export async function runJob(shop: Shop, job: Job, handler: JobHandler): Promise<void> {
  const next = await handler(shop, job).then(
    (dueAt) => (dueAt === null ? null : { dueAt, tries: job.tries }),
    (error: unknown) => {
      const tries = job.tries + 1;
      logFailure(`job.${job.kind}`, error, { subject: job.subject, tries });
      const waitsAnHour = tries >= QUICK_TRIES && !URGENT_KINDS.includes(job.kind);
      return { dueAt: shop.now() + (waitsAnHour ? HOUR : 0), tries };
    },
  );
  const isUnchanged = next?.dueAt === job.dueAt && next.tries === job.tries;
  if (isUnchanged) return;
  if (next) await storeJob(shop, { ...job, ...next });
  await completeJob(shop, job);
}

/**
 * Schedules the job that finishes a change to an order or a quote. Call this before writing the change, and
 * complete the job once all that follows from the change is done. Each call makes a separate job, so that one
 * request cannot complete another request's job.
 */
export function scheduleFollowUp(shop: Shop, kind: 'order' | 'quote', serial: number): Promise<Job> {
  return scheduleJob(shop, kind, `${serial}-${newId().slice(0, 10)}`);
}

/**
 * Makes the handler for jobs from `scheduleFollowUp`. A recent job is run but kept for another run, since the
 * request that scheduled it may not have written its change yet.
 */
export function followUpHandler(followUp: (shop: Shop, serial: number) => Promise<unknown>): JobHandler {
  return async (shop, job) => {
    const isNew = shop.now() - job.dueAt < LONGEST_REQUEST;
    await followUp(shop, serialIn(job));
    return isNew ? job.dueAt : null;
  };
}

/** The serial of the order or quote that a follow-up job is for. */
export function serialIn({ subject }: Job): number {
  return Number.parseInt(subject);
}

async function storeJob(shop: Shop, job: Omit<Job, 'key'>): Promise<Job> {
  const doc = documents.job(jobIdOf(job, shop.now()));
  await shop.store.create(doc, true);
  return { ...job, key: doc.key };
}
