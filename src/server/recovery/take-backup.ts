// Takes an incremental backup. A backup is stored in parts, each a batch of documents. It reads only the documents
// that have changed since the previous backup, and shares that backup's unchanged parts. Where a document is
// damaged or lost, it keeps the last good copy, so the latest backup can always repair the shop.
import type { BackupSummary, Manifest, Part } from '../../domain/backups/backup.stored.ts';
import { DAY } from '../../domain/dates.ts';
import { inChunks } from '../../domain/lists.ts';
import { folderOf, SOON } from '../jobs/job-keys.ts';
import { newId } from '../platform/ids.ts';
import { logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { documentAt, documents, idsIn, REMOVALS } from '../storage/documents.ts';
import { encode, formatIn, formatOf, isDamaged } from '../storage/format.ts';
import { noteUnreadable } from '../storage/health-record.ts';
import { inspect } from '../storage/inspect.ts';
import { markAsCreated, MARKERS } from '../storage/lost-documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';
import { roleAt } from '../storage/roles.ts';
import { addBackup, listBackups } from './backups.ts';
import { fingerprintOf, PART_BYTES, readPart, writePart, type Entry } from './parts.ts';
import { entryWithoutErased, readRemovals } from './removals.ts';

/** A damaged document's text is saved under this prefix, for a programmer to look at. No restore puts it back. */
const DAMAGED = 'damaged/';

export type OnProgress = (documentsDone: number) => void;

const AT_ONCE = 100;
const DAYS_TO_CHECK_ALL = 7;
/** A first backup saves its progress after this many parts. */
const PARTS_PER_CHECKPOINT = 20;

/**
 * These are read before the keys are listed. Every sale that the stock has counted then has its order or its checkout in
 * the backup, and edits that are archived meanwhile are in the backup at least once.
 */
const READ_FIRST = [documents.stock.key, documents.edits.key];

/** The stored text of any job. It is the same for all jobs, because a job's details are in its key. */
const EMPTY_JOB = encode(documents.job(''), { revision: 1, writes: [], data: true });

export function isBackedUp(key: string): boolean {
  // Putting back the job that asks for a restore would start that restore again.
  return (
    roleAt(key) !== 'disposable' && !key.startsWith(DAMAGED) && !key.startsWith(`${folderOf(SOON)}recovery/`)
  );
}

export async function takeBackup(
  shop: Shop,
  reason: Manifest['reason'],
  onProgress?: OnProgress,
): Promise<BackupSummary> {
  const takenAt = shop.now();
  const manifest: Manifest = {
    id: `${Math.floor(takenAt)}-${newId().slice(0, 6)}`,
    takenAt,
    stockReadAt: takenAt,
    reason,
    highestFormat: formatOf(documents.stock),
    parts: [],
  };
  const previous = await readPrevious(shop);
  const [previousFirst, ...previousParts] = previous.parts;
  const writer = partWriter(shop, manifest, previous.isComplete);
  const unreadable = new Set<string>();
  const marked = new Set(await idsIn(shop.store, { prefix: MARKERS }));

  async function save(keys: readonly string[]): Promise<void> {
    for (const entry of (await Promise.all(keys.map((key) => readEntry(shop, key)))).flat()) {
      const isSound = inspect(entry.key, entry.text).state !== 'damaged';
      if (!isSound) unreadable.add(entry.key);
      // Add the "created" marker if it is missing, as it is for documents that earlier releases stored. Without it,
      // the loss of the document would go unnoticed and the shop would start a blank one.
      if (documentAt(entry.key)?.blank && !marked.has(entry.key)) await markAsCreated(shop.blobs, entry.key);
      await writer.add(isSound ? entry : { ...entry, key: DAMAGED + entry.key });
    }
  }

  const removals = await readRemovals(shop, previous.takenAt);
  /** False if the document has been erased, and so is not kept. */
  async function keepLastGoodCopy(entry: Entry): Promise<boolean> {
    const kept = entryWithoutErased(entry, removals);
    if (kept) await writer.add(kept);
    return kept !== null;
  }

  await save(READ_FIRST);
  const savedFirst = writer.keys();
  const lostFirst = (await entriesOf(shop, previousFirst)).filter(
    ({ key }) => READ_FIRST.includes(key) && !savedFirst.includes(key),
  );
  for (const entry of lostFirst) {
    unreadable.add(entry.key);
    if (entry.key === documents.stock.key) manifest.stockReadAt = previous.stockReadAt;
    await keepLastGoodCopy(entry);
  }
  await writer.closePart();

  const { listedKeys, unsaved, shared, toRewrite } = await compareWithParts(shop, previousParts);
  manifest.parts.push(...shared);
  // A shared part is never rewritten, so a few are read back each day in turn, in case one has been damaged.
  const turn = Math.floor(takenAt / DAY) % DAYS_TO_CHECK_ALL;
  for (const part of shared.filter((_, index) => index % DAYS_TO_CHECK_ALL === turn))
    await entriesOf(shop, part);
  let done = 0;
  for (const keys of inChunks(unsaved, AT_ONCE)) {
    await save(keys);
    onProgress?.((done += keys.length));
  }

  const changedKeys = new Set(unsaved);
  // A missing temporary document was normally deleted on purpose. But if the stock is unreadable, other documents
  // may have been lost with it, so the last copies of missing temporary documents are kept too.
  const mayBeDeleted = (key: string): boolean =>
    roleAt(key) === 'temporary' && !unreadable.has(documents.stock.key);
  for (const part of toRewrite) {
    for (const entry of (await entriesOf(shop, part)).filter(({ key }) => isBackedUp(key))) {
      const { key } = entry;
      const isLost = listedKeys.has(key) ? unreadable.has(key) : !mayBeDeleted(key);
      if (isLost && (await keepLastGoodCopy(entry))) unreadable.add(key);
      if (listedKeys.has(key) && !changedKeys.has(key)) await writer.add(entry);
    }
  }
  await writer.closePart();

  const summary = await addBackup(shop, manifest);
  if (!previous.isComplete) await shop.store.delete(documents.unfinishedBackup.key);
  await noteUnreadable(shop, [...unreadable]);
  return summary;
}

/** The latest backup or, if there is none yet, the progress that an interrupted first backup saved. */
async function readPrevious(
  shop: Shop,
): Promise<Pick<Manifest, 'parts' | 'takenAt' | 'stockReadAt'> & { isComplete: boolean }> {
  const [latest] = await listBackups(shop);
  const manifest = await readUnlessDamaged(
    shop.store,
    latest ? documents.manifest(latest.id) : documents.unfinishedBackup,
  );
  return { parts: [], takenAt: 0, stockReadAt: 0, ...manifest, isComplete: latest !== undefined };
}

/**
 * Sorts the previous backup's parts into those that can be shared and those to rewrite, and finds the keys whose
 * current version is in no part (`unsaved`).
 */
async function compareWithParts(
  { blobs, store }: Shop,
  parts: readonly Part[],
): Promise<{ listedKeys: Set<string>; unsaved: string[]; shared: Part[]; toRewrite: Part[] }> {
  const [partIds, ...listings] = await Promise.all([
    idsIn(store, documents.backupPart),
    blobs.list(REMOVALS),
    blobs.list(''),
  ]);
  const listed = listings.flat().filter(({ key }) => isBackedUp(key) && !READ_FIRST.includes(key));
  const unsaved = new Map(listed.map((blob) => [fingerprintOf(blob), blob.key]));
  const shared: Part[] = [];
  const toRewrite: Part[] = [];
  for (const part of parts.filter(({ id }) => partIds.includes(id))) {
    const unchanged = part.fingerprints.filter((fingerprint) => unsaved.delete(fingerprint));
    // Small parts are rewritten and so merged. Otherwise each backup with few changes would add another small part.
    const isWorthSharing = unchanged.length === part.fingerprints.length && part.bytes > PART_BYTES / 4;
    (isWorthSharing ? shared : toRewrite).push(part);
  }
  return {
    listedKeys: new Set(listed.map(({ key }) => key)),
    unsaved: [...unsaved.values()],
    shared,
    toRewrite,
  };
}

async function readEntry({ blobs }: Shop, key: string): Promise<Entry[]> {
  const blob = await blobs.get(key);
  if (blob) return [{ key, text: blob.text, etag: blob.etag }];
  // Back up a job even if it has vanished since the listing, because it may have moved to a key that the listing missed.
  // If it had finished, a restore runs it again, which is harmless.
  return key.startsWith(documents.job.prefix) ? [{ key, text: EMPTY_JOB }] : [];
}

/**
 * Reads a part's entries. If the part is damaged, deletes it and throws, so that the next attempt at the backup
 * reads the part's documents afresh. A missing part has no entries.
 */
async function entriesOf(shop: Shop, part: Part | undefined): Promise<Entry[]> {
  if (!part) return [];
  return readPart(shop, part.id).catch(async (error: unknown) => {
    if (!isDamaged(error)) throw error;
    logFailure('backup.part', error);
    const { key } = documents.backupPart(part.id);
    if (!(await shop.blobs.get(key))) return [];
    await shop.blobs.delete(key);
    throw error;
  });
}

/** Collects entries, and adds them to the manifest a part at a time. */
function partWriter(
  shop: Shop,
  manifest: Manifest,
  hasEarlierBackup: boolean,
): { add(entry: Entry): Promise<void>; closePart(): Promise<void>; keys(): string[] } {
  let entries: Entry[] = [];
  let size = 0;

  async function closePart(): Promise<void> {
    if (entries.length === 0 && manifest.parts.length > 0) return;
    manifest.parts.push(await writePart(shop, entries));
    [entries, size] = [[], 0];
    if (!hasEarlierBackup && manifest.parts.length % PARTS_PER_CHECKPOINT === 0)
      await shop.store.update(documents.unfinishedBackup, () => ({ ...manifest }));
  }

  return {
    closePart,
    keys: () => entries.map(({ key }) => key),
    async add(entry) {
      entries.push(entry);
      size += entry.text.length;
      manifest.highestFormat = Math.max(manifest.highestFormat, formatIn(entry.text) ?? 1);
      if (size >= PART_BYTES && manifest.parts.length > 0) await closePart();
    },
  };
}
