import { Hono } from 'hono';
import { z } from 'zod';
import type { BackupSummary } from '../../../domain/backups/backup.stored.ts';
import { pick } from '../../../domain/pick.ts';
import { listBackups, openBackup, readFilePiece, readManifest } from '../../recovery/backups.ts';
import { askFor, findAskedJob } from '../../recovery/jobs.ts';
import { previewRestore } from '../../recovery/restore.ts';
import type { Shop } from '../../shop.ts';
import { updateHealth } from '../../storage/health-record.ts';
import { body, digits, idempotencyKey, query } from '../http/parse.ts';
import type { AdminEnv } from './access.ts';

const backupId = z.string().regex(/^\d{1,15}-[0-9a-f]{6}$/, "must be a backup's id");

const task = z.object({
  id: idempotencyKey,
  /** The backup to restore. Without one, a backup is taken. */
  restore: backupId.optional(),
  mode: z.enum(['repair', 'go-back']).default('repair'),
  /** With `restore`, reports what the restore would change. Starts no backup or restore. */
  preview: z.boolean().default(false),
});

export interface BackupList {
  rows: (Omit<BackupSummary, 'partIds'> & { pieces: number })[];
  running: { isBackup: boolean; failures: number } | null;
  lastOutcome: { at: number; outcome: string[] } | null;
  reconciledAt: number | null;
}

async function readBackupList(shop: Shop): Promise<BackupList> {
  // Read the running backup or restore job first. If it has finished by then, the backups and the last outcome,
  // which are read next, are sure to include its result.
  const job = await findAskedJob(shop);
  const [backups, { lastAsked, reconciledAt }] = await Promise.all([listBackups(shop), updateHealth(shop)]);
  return {
    rows: backups.map((backup) => ({
      ...pick(backup, ['id', 'takenAt', 'reason', 'documents', 'orders', 'bytes']),
      pieces: backup.partIds.length + 1,
    })),
    running: job ? { isBackup: job.subject.startsWith('backup'), failures: job.tries } : null,
    lastOutcome: lastAsked && pick(lastAsked, ['at', 'outcome']),
    reconciledAt,
  };
}

export const backupRoutes = new Hono<AdminEnv>()
  .get('/backups', query(z.object({ file: backupId.optional(), piece: digits.default(0) })), async (c) => {
    const { shop } = c.env;
    const { file, piece } = c.req.valid('query');
    if (!file) return c.json(await readBackupList(shop));
    return c.body(await readFilePiece(shop, await readManifest(shop, file), piece), 200, {
      'Content-Type': 'text/plain; charset=utf-8',
    });
  })
  .post('/backups', body(task), async (c) => {
    const { shop } = c.env;
    const { id, restore, mode, preview } = c.req.valid('json');
    if (!preview) await askFor(shop, id, restore ? { task: mode, backupId: restore } : { task: 'backup' });
    const changes =
      preview && restore
        ? await previewRestore(shop, await openBackup(shop, restore), { goesBack: mode === 'go-back' })
        : [];
    return c.json({ started: !preview, changes });
  });
