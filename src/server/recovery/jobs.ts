// Backups, restores, erasures and reconciliation can take minutes, so their jobs are run by a background function. A job's
// subject is its task and the task's arguments, joined by underscores:
//
//   nightly                      reconcile                  reconcile_TAKEN-AT
//   backup_REQUEST               repair_REQUEST_BACKUP-ID   go-back_REQUEST_BACKUP-ID
//   erase_CUSTOMER-ID
import { dayOf, formatMoment, HOUR } from '../../domain/dates.ts';
import { notAllowed, Refusal } from '../../domain/refusal.ts';
import { eraseAskedCustomer } from '../erasure/erase.ts';
import { findPendingJobs } from '../jobs/find-jobs.ts';
import type { Job } from '../jobs/job-keys.ts';
import { LONGEST_BACKGROUND_RUN, postponeJob, runJob, scheduleJob } from '../jobs/queue.ts';
import { mailOwner } from '../mail/owner.ts';
import { keyedRequest } from '../platform/request-keys.ts';
import type { Shop } from '../shop.ts';
import { SAFE } from '../storage/blobs.ts';
import { UnreadableDocument } from '../storage/format.ts';
import { updateHealth } from '../storage/health-record.ts';
import { logRequest } from '../storage/request-log.ts';
import { deleteOldBackups, openBackup, readManifest, type Backup } from './backups.ts';
import { reconcileRecent, reconcileSinceBackup } from './reconcile.ts';
import { restore } from './restore.ts';
import { takeBackup } from './take-backup.ts';

/** The nightly backup and reconciliation start at this hour, in the shop's time zone. */
const NIGHT_HOUR = 3;

export type AskedTask = { task: 'backup' } | { task: 'repair' | 'go-back'; backupId: string };

/**
 * Schedules the nightly backup and reconciliation once a day, and starts the background function if any job is due.
 * Called by housekeeping, the shop's periodic scheduled run.
 */
export async function startDueRecoveryJobs(shop: Shop): Promise<void> {
  const now = shop.now();
  const nightOf = (time: number): string => dayOf(time - NIGHT_HOUR * HOUR, shop.settings.timeZone);
  const [{ nightlyAt }, pending] = await Promise.all([updateHealth(shop), findPendingJobs(shop, 'recovery')]);
  const isNewNight = nightlyAt === null || nightOf(nightlyAt) < nightOf(now);
  if (isNewNight) {
    for (const subject of ['nightly', 'reconcile'])
      if (!pending.some((job) => job.subject === subject)) await scheduleJob(shop, 'recovery', subject);
    await updateHealth(shop, ({ backupDueSince, reconciliationDueSince }) => ({
      nightlyAt: now,
      backupDueSince: backupDueSince ?? now,
      reconciliationDueSince: reconciliationDueSince ?? now,
    }));
  }
  if (isNewNight || pending.some(({ dueAt }) => dueAt <= now)) await shop.site.startInBackground('recovery');
}

/** Starts a backup or a restore for an owner. A repeat of the same request starts no second one. */
export async function askFor(shop: Shop, id: string, asked: AskedTask): Promise<void> {
  const request = keyedRequest(id, asked, shop.now());
  const subject = [asked.task, request.key, ...('backupId' in asked ? [asked.backupId] : [])].join('_');
  if ('backupId' in asked) await readManifest(shop, asked.backupId);
  const running = await findAskedJob(shop);
  if (running && !running.subject.includes(request.key) && running.tries === 0)
    notAllowed('A backup or restore is running. Please wait until it has finished.');

  const { isRepeat, firstAt } = await logRequest(shop.store, request);
  const { lastAsked } = await updateHealth(shop);
  if (isRepeat && lastAsked && lastAsked.at >= firstAt) return;
  if (running?.subject !== subject) {
    // Any other pending task has already failed at least once (see the check above), so the new task replaces it.
    if (running) await shop.store.delete(running.key);
    await scheduleJob(shop, 'recovery', subject, firstAt);
  }
  shop.defer('recovery.start', shop.site.startInBackground('recovery'));
}

export async function startErasure(shop: Shop, customerId: string): Promise<void> {
  await scheduleJob(shop, 'recovery', `erase_${customerId}`, 0);
  shop.defer('recovery.start', shop.site.startInBackground('recovery'));
}

/** The backup or restore that an owner has asked for and that has not finished. */
export async function findAskedJob(shop: Shop): Promise<Job | undefined> {
  return (await findPendingJobs(shop, 'recovery')).find(({ subject }) =>
    /^(backup|repair|go-back)_/.test(subject),
  );
}

/** Runs each due job once, including any that are scheduled along the way. Called by the background function. */
export async function runRecoveryJobs(shop: Shop): Promise<void> {
  const tried = new Set<string>();
  for (;;) {
    const pending = await findPendingJobs(shop, 'recovery');
    const job = pending.find(({ dueAt, subject }) => dueAt <= shop.now() && !tried.has(subject));
    if (!job) return;
    tried.add(job.subject);
    // Postpone the job before running it, so that housekeeping does not find it due meanwhile and start it again.
    await runJob(shop, await postponeJob(shop, job, shop.now() + LONGEST_BACKGROUND_RUN), runTask);
  }
}

async function runTask(shop: Shop, { subject }: Job): Promise<number | null> {
  const [task, argument, backupId = ''] = subject.split('_');
  if (task === 'erase') return (await eraseAskedCustomer(shop, argument ?? '')) ? null : shop.now() + HOUR;
  if (task === 'reconcile') {
    await (argument ? reconcileSinceBackup(shop, Number(argument)) : reconcileRecent(shop));
  } else if (task === 'nightly') {
    await takeBackup(shop, 'nightly');
    await updateHealth(shop, () => ({ backupDueSince: null }));
    await deleteOldBackups(shop);
  } else if ((await updateHealth(shop)).lastAsked?.job !== subject) {
    const outcome = await (task === 'backup'
      ? backUp(shop)
      : restoreAndTell(shop, subject, backupId, task === 'go-back'));
    await updateHealth(shop, () => ({ lastAsked: { job: subject, at: shop.now(), outcome } }));
  }
  return null;
}

async function backUp(shop: Shop): Promise<string[]> {
  await takeBackup(shop, 'asked');
  await updateHealth(shop, () => ({ backupDueSince: null }));
  return ['The backup is made.'];
}

async function restoreAndTell(
  shop: Shop,
  subject: string,
  backupId: string,
  goesBack: boolean,
): Promise<string[]> {
  let backup: Backup;
  let changes: string[];
  try {
    backup = await openBackup(shop, backupId);
    changes = await restore(shop, backup, { goesBack });
  } catch (error) {
    const isUnreadable =
      error instanceof UnreadableDocument && (error.fault === 'newer' || error.key.startsWith(SAFE));
    const isGone = error instanceof Refusal && error.code === 'not_found';
    if (!isUnreadable && !isGone) throw error;
    // Trying again would not help.
    return [`That backup cannot be restored. ${error.message.replace(/\.?$/, '.')}`];
  }
  const title = `${goesBack ? 'Went back to' : 'Repaired from'} the backup of ${formatMoment(backup.takenAt, shop.settings.timeZone)}`;
  const lines = changes.length > 0 ? changes : ['Nothing had to change.'];
  await mailOwner(
    shop,
    subject,
    title,
    lines.map((paragraph) => ({ paragraph })),
  );
  return [`${title}.`, ...lines];
}
