import { Hono } from 'hono';
import { z } from 'zod';
import { pick } from '../../../domain/pick.ts';
import { tryServices } from '../../health/first-deploy.ts';
import { listBackups, openBackup, readFilePiece, readManifest } from '../../recovery/backups.ts';
import { askFor, findAskedJob } from '../../recovery/jobs.ts';
import { previewRestore } from '../../recovery/restore.ts';
import { updateHealth } from '../../storage/health-record.ts';
import { body, digits, idempotencyKey, notFound, query } from '../http/parse.ts';
import type { AdminEnv } from './access.ts';

const mode = z.enum(['repair', 'go-back']).default('repair');

function parseBackupId(segment: string): string {
  if (!/^\d{1,15}-[0-9a-f]{6}$/.test(segment)) throw notFound();
  return segment;
}

export const backupRoutes = new Hono<AdminEnv>()
  .get('/backups', async (c) => {
    const { shop } = c.env;
    // The job is read first, so that once it shows as finished, the rest shows what it did.
    const job = await findAskedJob(shop);
    const [backups, { lastAsked, reconciledAt }] = await Promise.all([listBackups(shop), updateHealth(shop)]);
    return c.json({
      rows: backups.map((backup) => ({
        ...pick(backup, ['id', 'takenAt', 'reason', 'documents', 'orders', 'bytes']),
        pieces: backup.partIds.length + 1,
      })),
      running: job ? { isBackup: job.subject.startsWith('backup'), failures: job.tries } : null,
      lastOutcome: lastAsked && pick(lastAsked, ['at', 'outcome']),
      reconciledAt,
    });
  })
  .post('/backups', body(z.object({ id: idempotencyKey })), async (c) => {
    await askFor(c.env.shop, c.req.valid('json').id, { task: 'backup' });
    return c.json({ started: true });
  })
  .get('/backups/:id', query(z.object({ mode })), async (c) => {
    const { shop } = c.env;
    const backup = await openBackup(shop, parseBackupId(c.req.param('id')));
    return c.json({
      changes: await previewRestore(shop, backup, { goesBack: c.req.valid('query').mode === 'go-back' }),
    });
  })
  .get('/backups/:id/file', query(z.object({ piece: digits })), async (c) => {
    const { shop } = c.env;
    const manifest = await readManifest(shop, parseBackupId(c.req.param('id')));
    return c.text(await readFilePiece(shop, manifest, c.req.valid('query').piece));
  })
  .post('/backups/:id/restore', body(z.object({ id: idempotencyKey, mode })), async (c) => {
    const { id, mode: task } = c.req.valid('json');
    await askFor(c.env.shop, id, { task, backupId: parseBackupId(c.req.param('id')) });
    return c.json({ started: true });
  })
  .get('/checks', async (c) => c.json(await tryServices(c.env.shop)));
