import { jsonOrThrow, newIdempotencyKey } from '../../../src/client/api.ts';
import { eventually, type Visit } from './visit.ts';

export async function backUpAndRepair({ api: { admin } }: Visit): Promise<void> {
  const latestOnceIdle = (): Promise<{ id: string }> =>
    eventually(async () => {
      const { running, rows } = await jsonOrThrow(admin.backups.$get());
      return running ? undefined : rows[0];
    });

  await jsonOrThrow(admin.checks.$get());
  await jsonOrThrow(admin.backups.$post({ json: { id: newIdempotencyKey() } }));
  const param = { id: (await latestOnceIdle()).id };
  await jsonOrThrow(admin.backups[':id'].$get({ param, query: {} }));
  await admin.backups[':id'].file.$get({ param, query: { piece: '1' } });
  await jsonOrThrow(admin.backups[':id'].restore.$post({ param, json: { id: newIdempotencyKey() } }));
  await latestOnceIdle();
}
