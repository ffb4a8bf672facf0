import { once } from 'node:events';
import { fileEdits } from '../catalogue/edits.ts';
import { sweepCheckouts } from '../checkout/sweep.ts';
import { mailDrops } from '../drops/mail.ts';
import { findDueJobs } from '../jobs/find-jobs.ts';
import { JOB_KINDS, type Job } from '../jobs/job-keys.ts';
import { runJob } from '../jobs/queue.ts';
import { bookingChores } from '../orders/order-index.ts';
import { doChores, type Chore } from '../platform/chores.ts';
import { attempt } from '../platform/log.ts';
import { publishIfDue } from '../publishing/publishing.ts';
import { learnRecentFees } from '../reports/fees.ts';
import type { Shop } from '../shop.ts';
import { waitlistChores } from '../stock/back-in-stock.ts';
import { fileStockChanges } from '../stock/history.ts';
import { JOB_HANDLERS } from './job-handlers.ts';

export const WIND_DOWN_MS = 20_000;
export const STOP_MS = 27_000;

/** When to start nothing more, and when to return whatever is still going on. Netlify allows 30 s. */
interface Deadlines {
  windDown: AbortSignal;
  stop: AbortSignal;
}

/** Finishes what requests left undone. It is safe to run twice or to be cut off: the next run takes up the rest. */
export async function keepHouse(
  shop: Shop,
  { windDown, stop }: Deadlines = {
    windDown: AbortSignal.timeout(WIND_DOWN_MS),
    stop: AbortSignal.timeout(STOP_MS),
  },
): Promise<void> {
  const workThrough = (event: string, chores: Promise<Chore[]>): Promise<void> =>
    attempt(
      event,
      chores.then((list) => doChores(event, list, windDown)),
    );

  // Side by side, so that a backlog or an outage in one holds up no other.
  const work = Promise.all([
    attempt('housekeeping.checkouts', sweepCheckouts(shop, windDown)),
    attempt('housekeeping.jobs', runDueJobs(shop, windDown)),
    attempt('housekeeping.edits', fileEdits(shop, windDown)),
    attempt('housekeeping.publish', publishIfDue(shop)),
    workThrough('housekeeping.books', bookingChores(shop)),
    attempt('housekeeping.fees', learnRecentFees(shop, windDown)),
    attempt('housekeeping.stock-history', fileStockChanges(shop, windDown)),
    workThrough('housekeeping.waitlist', waitlistChores(shop)),
  ]);
  await Promise.race([work, once(stop, 'abort')]);
}

/** Each kind of job runs beside the others. Without a mail relay, mail jobs wait. */
async function runDueJobs(shop: Shop, windDown: AbortSignal): Promise<void> {
  const due = Object.groupBy(await findDueJobs(shop), ({ kind }) => kind);
  const run = (jobs: Job[] = []): Promise<void> =>
    doChores(
      'housekeeping.jobs',
      jobs.map((job) => () => runJob(shop, job, JOB_HANDLERS[job.kind])),
      windDown,
    );

  /** Mail about orders goes first, and a drop's announcements get only the time that is left. */
  async function sendMail(): Promise<void> {
    if (!shop.config.smtpUrl) return;
    const isAboutOrder = ({ subject }: Job): number => Number(subject.startsWith('order-'));
    await run(due.mail?.toSorted((a, b) => isAboutOrder(b) - isAboutOrder(a)));
    await attempt('housekeeping.drops', mailDrops(shop, windDown));
  }

  await Promise.all(JOB_KINDS.map((kind) => (kind === 'mail' ? sendMail() : run(due[kind]))));
}
