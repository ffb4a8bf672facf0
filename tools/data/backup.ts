import { inBatches } from '../../src/server/platform/batches.ts';
import type { Blobs } from '../../src/server/storage/blobs.ts';
import { documents } from '../../src/server/storage/documents.ts';
import type { Entry } from './backup-file.ts';
import { encode } from '../../src/server/storage/format.ts';

/** The stored text of any job. It is the same for all jobs, because a job's details are in its key. */
const EMPTY_JOB = encode(documents.job(''), { revision: 1, writes: [], data: true });

/**
 * Reads every stored document, whatever its kind. `traded` is true if the stock changed during the backup.
 */
export async function takeBackup(blobs: Blobs): Promise<{ entries: Entry[]; traded: boolean }> {
  const read = async (key: string): Promise<Entry[]> => {
    const blob = await blobs.get(key);
    if (blob) return [{ key, text: blob.text }];
    // A job that has gone since the listing may only have been rescheduled under a new key, so keep it in the backup.
    // Running a job twice does no harm.
    return key.startsWith(documents.job.prefix) ? [{ key, text: EMPTY_JOB }] : [];
  };
  const [stockBefore] = await read(documents.stock.key);
  // Read the edits before listing the keys. If edits are archived meanwhile, the backup then has them in this
  // copy or in the archive documents.
  const edits = await read(documents.edits.key);
  const keys = (await blobs.list('')).filter(
    (key) => ![documents.stock.key, documents.edits.key].includes(key),
  );
  const others = await inBatches(keys, read);
  // Read the stock last, because it holds the last order number. With an older copy, a new order could get
  // the number of an order in the backup.
  const stock = await read(documents.stock.key);
  return {
    entries: [...[...edits, ...others.flat()].sort(byKey), ...stock],
    traded: stock[0]?.text !== stockBefore?.text,
  };
}

/** Describes a backup, such as "41 documents, 2 of them orders". */
export function describeBackup(entries: readonly Entry[]): string {
  const orders = entries.filter(({ key }) => key.startsWith(documents.order.prefix));
  return `${entries.length} documents, ${orders.length} of them orders`;
}

function byKey(a: Entry, b: Entry): number {
  return a.key < b.key ? -1 : 1;
}
