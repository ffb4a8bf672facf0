import { join } from 'node:path';
import { runRecoveryJobs } from '../../src/server/recovery/jobs.ts';
import { restore } from '../../src/server/recovery/restore.ts';
import { openBackupFile, writeBackupFile } from '../../tools/data/backup-file.ts';
import { scratchFolder } from './command.ts';
import { succeeded } from './shopper.ts';
import { openTestShop } from './test-shop.ts';

let requests = 0;

/** A shop whose background function runs, and that has had its first housekeeping. */
export async function openWatchedShop(options = {}) {
  const t = await openTestShop({ hasRecoveryFunction: true, ...options });
  await t.runHousekeeping();
  await t.settled();
  return t;
}

async function ask(t, body = {}) {
  await t.settled();
  t.wait(0.01);
  succeeded(await t.staff().post('/api/admin/backups', { id: `backup-request-${++requests}`, ...body }));
  await t.settled();
  if (!t.hasRecoveryFunction) await runRecoveryJobs(t.shop());
  return t.staff().get('/api/admin/backups');
}

export const backUp = async (t) => (await ask(t)).rows[0];
export const repair = async (t, backup?) =>
  ask(t, { restore: (backup ?? (await t.staff().get('/api/admin/backups')).rows[0]).id });
export const goBack = (t, { id }) => ask(t, { restore: id, mode: 'go-back' });

/** Saves a backup to a file, as the admin's Download does. */
export async function download(t, { id, pieces }) {
  const file = join(scratchFolder(), 'shop.backup');
  const texts = [];
  while (texts.length < pieces)
    texts.push(await t.staff().get(`/api/admin/backups?file=${id}&piece=${texts.length}`));
  await writeBackupFile(file, texts);
  return file;
}

/** What the restore command does. */
export async function restoreFile(t, file, goesBack = false) {
  return restore(t.shop(), await openBackupFile(file), { goesBack });
}

export async function entriesIn(file) {
  return Array.fromAsync((await openBackupFile(file)).entries());
}

/** Deletes the main store or, with `andBackups`, both. */
export async function wipe(t, { andBackups = false } = {}) {
  await t.settled();
  const blobs = t.blobs();
  for (const prefix of andBackups ? ['', 'safe/'] : [''])
    for (const { key } of await blobs.list(prefix)) await blobs.delete(key);
}

/** The subjects of the mail to the owner, apart from that about new orders. */
export async function toldOwner(t) {
  const subjects = (await t.mailTo(t.settings.contact.email)).map(({ subject }) => subject);
  return subjects.filter((subject) => !subject.startsWith('New order'));
}

export async function problemsOf(t) {
  const { status, body } = await t.shopper().call('GET', '/api/health');
  return [status, ...body.problems];
}
