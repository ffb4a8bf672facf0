// The stored backups: their list, opening one, and deleting the old ones.
import type { BackupSummary, Manifest } from '../../domain/backups/backup.stored.ts';
import { DAY } from '../../domain/dates.ts';
import { inChunks } from '../../domain/lists.ts';
import { sum } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';
import type { Derived } from '../storage/store.ts';
import { readPart, readPartText, timeOfPart, type Entry } from './parts.ts';

const KEPT_FOR = 30 * DAY;

/** A backup to restore from, stored or in a file. */
export interface Backup {
  /**
   * The backup includes every sale up to this time. 0 for a backup file written by release 1 or 2 of the shop,
   * which recorded no time.
   */
  takenAt: number;
  stock: Entry | undefined;
  entries(): AsyncIterable<Entry>;
}

/** Newest first. */
export async function listBackups(shop: Shop): Promise<BackupSummary[]> {
  return (await shop.store.read(listDoc(shop))) ?? [];
}

export async function readManifest({ store }: Shop, id: string): Promise<Manifest> {
  const manifest = await store.read(documents.manifest(id));
  if (!manifest) throw new Refusal('not_found', 'There is no such backup.');
  return manifest;
}

export async function openBackup(shop: Shop, id: string): Promise<Backup> {
  const { stockReadAt: takenAt, parts } = await readManifest(shop, id);
  const first = parts[0] ? await readPart(shop, parts[0].id) : [];
  return {
    takenAt,
    stock: first.find(({ key }) => key === documents.stock.key),
    async *entries() {
      for (const few of inChunks(parts, 4))
        yield* (await Promise.all(few.map(({ id }) => readPart(shop, id)))).flat();
    },
  };
}

/**
 * Reads one piece of a backup's downloadable file. The file is all the pieces joined in order. Piece 0 is the
 * header line, which has each later piece's checksum.
 */
export async function readFilePiece(shop: Shop, manifest: Manifest, piece: number): Promise<string> {
  const { highestFormat, stockReadAt: takenAt, parts } = manifest;
  if (piece === 0) {
    const checks = parts.map(({ fingerprints, sha256 }) => ({ lines: fingerprints.length, sha256 }));
    return `${JSON.stringify({ shopBackup: highestFormat, takenAt, parts: checks })}\n`;
  }
  const part = parts[piece - 1];
  if (!part) throw new Refusal('not_found', 'The backup has no such piece.');
  return readPartText(shop, part.id);
}

export async function addBackup(shop: Shop, manifest: Manifest): Promise<BackupSummary> {
  const summary = summaryOf(manifest);
  await shop.store.create(documents.manifest(manifest.id), manifest);
  await shop.store.update(listDoc(shop), (list) =>
    newestFirst([summary, ...(list ?? []).filter(({ id }) => id !== summary.id)]),
  );
  return summary;
}

/**
 * Deletes the backups older than KEPT_FOR, except the latest, and then the parts (stored batches of documents) that
 * no remaining backup uses.
 */
export async function deleteOldBackups(shop: Shop): Promise<void> {
  const { store } = shop;
  const isOld = (time: number, age: number): boolean => time < shop.now() - age;
  const kept = await store.update(listDoc(shop), (list) =>
    (list ?? []).filter(({ takenAt }, index) => index === 0 || !isOld(takenAt, KEPT_FOR)),
  );
  const used = new Set(kept.flatMap(({ id, partIds }) => [id, ...partIds]));
  for (const folder of [documents.manifest, documents.backupPart]) {
    // Anything less than a day old is kept, since it may belong to a backup that is still being taken.
    const unused = (await idsIn(store, folder)).filter((id) => !used.has(id) && isOld(timeOfPart(id), DAY));
    await inBatches(unused, (id) => store.delete(folder(id).key));
  }
}

function summaryOf({ id, takenAt, reason, parts }: Manifest): BackupSummary {
  return {
    id,
    takenAt,
    reason,
    documents: sum(parts.map(({ fingerprints }) => fingerprints.length)),
    orders: sum(parts.map(({ orders }) => orders)),
    bytes: sum(parts.map(({ bytes }) => bytes)),
    partIds: parts.map((part) => part.id),
  };
}

function newestFirst(list: BackupSummary[]): BackupSummary[] {
  return list.sort((a, b) => b.takenAt - a.takenAt);
}

function listDoc({ store }: Shop): Derived<BackupSummary[]> {
  return {
    ...documents.backupList,
    async rebuild() {
      const found = await inBatches(await idsIn(store, documents.manifest), async (id) => {
        const manifest = await readUnlessDamaged(store, documents.manifest(id));
        return manifest ? [summaryOf(manifest)] : [];
      });
      return found.length > 0 ? newestFirst(found.flat()) : null;
    },
  };
}
