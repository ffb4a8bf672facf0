import { jsonOrThrow, newIdempotencyKey, read, type Sent } from '../../../src/client/api.ts';
import type { BackupList } from '../../../src/server/api/admin/backups.ts';
import { eventually, type Visit } from './visit.ts';

export async function backUpAndRepair({ api: { admin } }: Visit): Promise<void> {
  const latestOnceIdle = (): Promise<{ id: string }> =>
    eventually(async () => {
      const { running, rows } = await read(() => admin.backups.$get() as Sent<BackupList>);
      return running ? undefined : rows[0];
    });

  await jsonOrThrow(admin.today.$get({ query: { with: 'checks' } }));
  await jsonOrThrow(admin.backups.$post({ json: { id: newIdempotencyKey() } }));
  const { id } = await latestOnceIdle();
  await jsonOrThrow(admin.backups.$post({ json: { id: newIdempotencyKey(), restore: id } }));
  await latestOnceIdle();
}
