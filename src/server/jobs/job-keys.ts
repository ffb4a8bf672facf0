// A job is stored as an empty document whose key says all there is to know, so one listing finds the work.
//
//   jobs/soon/KIND/DUE-TRIES-SUBJECT         a job that was due within a day when it was scheduled
//   jobs/2026-03-31/KIND/DUE-TRIES-SUBJECT   any other job, under the UTC day on which it is due
import { DAY, dayOf, type Day } from '../../domain/dates.ts';
import { documents, retiredDocuments } from '../storage/documents.ts';

/**
 * What each kind of job does, and its subject:
 * - mail: sends an e-mail. The subject is the e-mail's id.
 * - order: finishes a change to an order. The subject starts with the order's serial.
 * - quote: finishes a change to a quote. The subject starts with the quote's serial.
 * - gift-card: finishes a change by staff to a gift card. The subject starts with the card's id.
 * - bag: deletes a bag that nobody has used for a month. The subject is the browser's id.
 * - checkout: deletes a checkout that was never paid. The subject is the checkout's id.
 * - checkout-scan: schedules missing `checkout` jobs. The subject is the last checkout id scanned.
 * - new-date: tells a pre-order's buyers that its day has moved. The subject is the product's id.
 * - reminder: reminds a shopper of a checkout that they left. The subject is the browser's id.
 * - review-request: asks a buyer for a review. The subject is the order's serial.
 * - webhook: sends an event to the owner's webhook. The subject is the event's id.
 * - pictures: copies products' pictures from other sites into the shop. The subject is "all".
 * - recovery: a backup, a restore, an erasure or a reconciliation with Stripe. The subject says which.
 */
export const JOB_KINDS = [
  'mail',
  'order',
  'quote',
  'gift-card',
  'bag',
  'checkout',
  'checkout-scan',
  'new-date',
  'reminder',
  'review-request',
  'webhook',
  'pictures',
  'recovery',
] as const;
export type JobKind = (typeof JOB_KINDS)[number];

export interface Job {
  kind: JobKind;
  subject: string;
  dueAt: number;
  /** How many times in a row the job has failed. */
  tries: number;
  /** Where the job is stored. */
  key: string;
}

export const SOON = 'soon';

export function folderOf(day: Day | typeof SOON): string {
  return `${documents.job.prefix}${day}/`;
}

/** The id, within the jobs folder, of a job that is scheduled at `now`. */
export function jobIdOf({ kind, subject, dueAt, tries }: Omit<Job, 'key'>, now: number): string {
  const folder = dueAt - now < DAY ? SOON : dayOf(dueAt, 'UTC');
  return `${folder}/${kind}/${Math.floor(dueAt)}-${tries}-${subject}`;
}

/** Parses a storage key into a list of one job. The list is empty if this version does not know the kind. */
export function jobsAt(key: string): Job[] {
  const [, name, dueAt, tries, subject = ''] = /^jobs\/[\w-]+\/([\w-]+)\/(\d+)-(\d+)-(.*)$/.exec(key) ?? [];
  const kind = JOB_KINDS.find((each) => each === name);
  return kind ? [{ kind, subject, dueAt: Number(dueAt), tries: Number(tries), key }] : [];
}

interface OlderQueue {
  kind: JobKind;
  prefix: string;
  /** Makes a job from the part of a key that follows the prefix. */
  jobIn(id: string): Pick<Job, 'subject' | 'dueAt'>;
}

const { outbox, orderWork, bagDay, nextBagDay, checkoutExpiry } = retiredDocuments;
const scanFromStart = (): Pick<Job, 'subject' | 'dueAt'> => ({ subject: '', dueAt: 0 });

/**
 * Where releases 1 and 2 of the shop kept unfinished work. Each key left there is read as a job, and deleted when
 * done.
 */
export const RETIRED_QUEUES: OlderQueue[] = [
  { kind: 'mail', prefix: outbox.prefix, jobIn: (id) => ({ subject: id, dueAt: 0 }) },
  { kind: 'order', prefix: orderWork.prefix, jobIn: (id) => ({ subject: id, dueAt: 0 }) },
  {
    kind: 'bag',
    prefix: bagDay.prefix,
    jobIn: (id) => ({ subject: id.slice('2026-03-01/'.length), dueAt: 0 }),
  },
  // Either of these documents shows that the store has old checkouts with no expiry job, so a scan is needed.
  { kind: 'checkout-scan', prefix: nextBagDay.key, jobIn: scanFromStart },
  { kind: 'checkout-scan', prefix: checkoutExpiry.key, jobIn: scanFromStart },
];
