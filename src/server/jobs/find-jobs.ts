import { addDays, dayOf, type Day } from '../../domain/dates.ts';
import type { Shop } from '../shop.ts';
import { resetIfDamaged } from '../storage/derived.ts';
import { documents } from '../storage/documents.ts';
import { folderOf, jobsAt, RETIRED_QUEUES, SOON, type Job, type JobKind } from './job-keys.ts';

/**
 * If the cursor of `findThroughToday` is more than this many days old, one listing of all jobs is cheaper than a
 * listing for each day.
 */
const MAX_DAYS_LISTED = 7;

/** The jobs of one kind that were scheduled less than a day ahead, whether or not they are due yet. */
export async function findPendingJobs(shop: Shop, kind: JobKind): Promise<Job[]> {
  const found = await Promise.all([listJobs(shop, `${folderOf(SOON)}${kind}/`), findOlderJobs(shop, kind)]);
  return earliestFirst(found.flat());
}

/**
 * Every job of these kinds that is due. Later days are not listed, so the cost does not depend on how much is scheduled for
 * them.
 */
export async function findDueJobs(shop: Shop, kinds: readonly JobKind[]): Promise<Job[]> {
  const found = await Promise.all([
    findThroughToday(shop),
    ...kinds.map((kind) => findPendingJobs(shop, kind)),
  ]);
  return earliestFirst(found.flat().filter(({ kind, dueAt }) => kinds.includes(kind) && dueAt <= shop.now()));
}

/**
 * Lists the jobs of each day from the stored cursor to today, and moves the cursor to the earliest day that
 * still has jobs. A job is stored under a day only when that is a day or more ahead, so the cursor can never
 * have passed a new job.
 */
async function findThroughToday(shop: Shop): Promise<Job[]> {
  const cursor = resetIfDamaged(documents.jobCursor);
  const today = dayOf(shop.now(), 'UTC');
  const from = await shop.store.read(cursor);
  const isRecent = from !== null && from >= addDays(today, -MAX_DAYS_LISTED);
  const folders = isRecent ? daysBetween(from, today).map(folderOf) : [documents.job.prefix];
  const listed = await Promise.all(folders.map(shop.store.list));
  const keys = listed.flat().filter((key) => !key.startsWith(folderOf(SOON)));

  const earliest = keys
    .map((key) => key.split('/')[1] ?? today)
    .reduce((first, day) => (day < first ? day : first), today);
  if (earliest !== from) await shop.store.update(cursor, () => earliest);
  return keys.flatMap(jobsAt);
}

/** The jobs that earlier releases of the shop left in their own queues. */
async function findOlderJobs(shop: Shop, only: JobKind): Promise<Job[]> {
  const queues = RETIRED_QUEUES.filter(({ kind }) => kind === only);
  const found = queues.map(async ({ kind, prefix, jobIn }) =>
    (await shop.store.list(prefix)).map((key) => ({
      ...jobIn(key.slice(prefix.length)),
      kind,
      tries: 0,
      key,
    })),
  );
  return (await Promise.all(found)).flat();
}

async function listJobs(shop: Shop, prefix: string): Promise<Job[]> {
  return (await shop.store.list(prefix)).flatMap(jobsAt);
}

function daysBetween(first: Day, last: Day): Day[] {
  return first > last ? [] : [first, ...daysBetween(addDays(first, 1), last)];
}

function earliestFirst(jobs: Job[]): Job[] {
  return jobs.sort((a, b) => a.dueAt - b.dueAt);
}
