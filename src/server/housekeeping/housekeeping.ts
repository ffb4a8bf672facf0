import { once } from 'node:events';
import { archiveEdits } from '../catalogue/edits.ts';
import { resumeCopyingPictures } from '../pictures/picture-job.ts';
import { sweepCheckouts } from '../checkout/sweep.ts';
import { backfillCustomers } from '../customers/backfill.ts';
import { startDueDropMail } from '../drops/mail.ts';
import { retireTestOrders } from '../fulfilment/test-orders.ts';
import { checkAfterHousekeeping } from '../health/check.ts';
import { findDueJobs } from '../jobs/find-jobs.ts';
import { JOB_KINDS, type Job } from '../jobs/job-keys.ts';
import { runJob, type JobHandler } from '../jobs/queue.ts';
import { missingFiguresTasks } from '../orders/order-index.ts';
import { updateSearchIndex } from '../orders/search-index.ts';
import { assignShortfalls, updateStockForStaff } from '../orders/shortfalls.ts';
import { runTasks, type Task } from '../platform/tasks.ts';
import { logIfFails } from '../platform/log.ts';
import { publishIfDue } from '../publishing/publishing.ts';
import { createEssentialDocuments } from '../recovery/essential-documents.ts';
import { startDueRecoveryJobs } from '../recovery/jobs.ts';
import { fetchRecentFees } from '../reports/fees.ts';
import type { Shop } from '../shop.ts';
import { endSessionsOfOtherPasswords } from '../staff/sessions.ts';
import { waitlistTasks } from '../stock/back-in-stock.ts';
import { archiveStockChanges } from '../stock/history.ts';
import { countSubscribers } from '../subscribers/count.ts';
import { addUpHits } from '../traffic/hits.ts';
import { JOB_HANDLERS } from './job-handlers.ts';

export const START_NOTHING_AFTER_MS = 20_000;
export const STOP_MS = 27_000;

/**
 * `windDown` aborts when no more work may start, and `stop` when the run must return even with work in
 * progress. Netlify allows a scheduled function 30 s.
 */
interface Deadlines {
  windDown: AbortSignal;
  stop: AbortSignal;
}

/**
 * The scheduled run that finishes the work that requests left undone. It is safe to run twice or to be cut
 * off: the next run does the rest.
 */
export async function runHousekeeping(
  shop: Shop,
  { windDown, stop }: Deadlines = {
    windDown: AbortSignal.timeout(START_NOTHING_AFTER_MS),
    stop: AbortSignal.timeout(STOP_MS),
  },
): Promise<void> {
  const workThrough = (event: string, tasks: Promise<Task[]>): Promise<void> =>
    logIfFails(
      event,
      tasks.then((list) => runTasks(event, list, windDown)),
    );

  // The parts run concurrently, so that a backlog or an outage in one part delays no other.
  const work = Promise.all([
    logIfFails(
      'housekeeping.recovery',
      createEssentialDocuments(shop).finally(() => startDueRecoveryJobs(shop)),
    ),
    logIfFails('housekeeping.checkouts', sweepCheckouts(shop, windDown)),
    logIfFails('housekeeping.jobs', runDueJobs(shop, windDown)),
    logIfFails('housekeeping.edits', archiveEdits(shop, windDown)),
    logIfFails('housekeeping.pictures', resumeCopyingPictures(shop)),
    logIfFails('housekeeping.publish', publishIfDue(shop)),
    workThrough('housekeeping.books', missingFiguresTasks(shop)),
    logIfFails('housekeeping.search', updateSearchIndex(shop, windDown)),
    logIfFails('housekeeping.customers', backfillCustomers(shop, windDown)),
    logIfFails('housekeeping.test-orders', retireTestOrders(shop)),
    logIfFails(
      'housekeeping.shortfalls',
      updateStockForStaff(shop).then(() => assignShortfalls(shop, windDown)),
    ),
    logIfFails('housekeeping.sessions', endSessionsOfOtherPasswords(shop)),
    logIfFails('housekeeping.subscribers', countSubscribers(shop)),
    logIfFails('housekeeping.drops', startDueDropMail(shop, windDown)),
    logIfFails('housekeeping.visits', addUpHits(shop, windDown)),
    logIfFails('housekeeping.fees', fetchRecentFees(shop, windDown)),
    logIfFails('housekeeping.stock-history', archiveStockChanges(shop, windDown)),
    workThrough('housekeeping.waitlist', waitlistTasks(shop)),
  ]);
  // Run the health check after the work, because the work may fix a problem. If the work hangs, run the check when
  // `windDown` aborts.
  const checked = Promise.race([work, once(windDown, 'abort')]).then(() =>
    logIfFails('housekeeping.health', checkAfterHousekeeping(shop)),
  );
  await Promise.race([Promise.all([work, checked]), once(stop, 'abort')]);
}

/** Runs the due jobs, with the different kinds running concurrently. Without a mail relay, mail jobs wait. */
async function runDueJobs(shop: Shop, windDown: AbortSignal): Promise<void> {
  const kinds = JOB_KINDS.filter((kind) => kind !== 'pictures' && kind !== 'recovery').filter(
    (kind) => kind !== 'mail' || shop.config.smtpUrl,
  );
  const due = Object.groupBy(await findDueJobs(shop, kinds), ({ kind }) => kind);
  const run = (handler: JobHandler, jobs: Job[] = []): Promise<void> =>
    runTasks(
      'housekeeping.jobs',
      jobs.map((job) => () => runJob(shop, job, handler)),
      windDown,
    );

  const isAboutOrder = ({ subject }: Job): number => Number(subject.startsWith('order-'));
  due.mail?.sort((a, b) => isAboutOrder(b) - isAboutOrder(a));
  await Promise.all(kinds.map((kind) => run(JOB_HANDLERS[kind], due[kind])));
}
