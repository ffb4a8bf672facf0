import { splitEditsByProduct, editsNewerThan, mergeEdits } from '../../domain/catalogue/editing/edit-sets.ts';
import type { Edits, RecentEdits } from '../../domain/catalogue/edits.stored.ts';
import { NO_EDITS } from '../../domain/catalogue/product-entry.ts';
import { inBatches } from '../platform/batches.ts';
import { runTasks } from '../platform/tasks.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { busyRefusal } from '../storage/refusals.ts';
import type { Changed } from '../storage/store.ts';

// Staff's edits to products. Every shopper's request reads the `edits` document, so when that grows its edits
// are archived twice: product by product for shoppers, and all together for staff and the build. An edit is
// removed from `edits` only after both copies exist, so readers must read `edits` first. The `filings` field
// of that document counts how many times edits have been archived.

/** The edits document is archived when its JSON is longer than this many characters. */
const ARCHIVED_ABOVE = 16_000;
const MAX_TRIES = 3;

/**
 * Returns the ids of the products whose edits the caller needs. `readEdits` calls it only if edits have been
 * archived, and then reads only those products' archives.
 */
export type NeededProductIds = () => readonly number[] | Promise<readonly number[]>;

/**
 * Reads staff's edits. In the result, `only` lists the ids of the products whose edits are complete, or is null if
 * every product's edits were read.
 */
export async function readEdits(
  { store }: Pick<Shop, 'store'>,
  needed?: NeededProductIds,
): Promise<Edits & { only: readonly number[] | null }> {
  const stored: RecentEdits = (await store.read(documents.edits)) ?? NO_EDITS;
  const { filings: timesArchived, archivedIds = [], ...recent } = stored;
  if (!timesArchived) return { ...recent, only: null };
  const only = needed ? [...new Set(await needed())] : null;
  const docs = only?.map((id) => ({
    ...documents.archivedEdit(id),
    mustExist: archivedIds.includes(id),
  })) ?? [documents.archivedEdits];
  const archived = await inBatches(docs, async (doc) => (await store.read(doc)) ?? NO_EDITS, 50);
  return { ...mergeEdits(...archived, recent), only };
}

/** The archived edits, and how many times edits had been archived just before they were read. */
interface Archive {
  edits: Edits;
  timesArchived: number;
}

type EditOutcome<Result> =
  | { kind: 'applied'; result: Result; needsArchiving: boolean }
  /**
   * Nothing was changed, because edits have been archived since the caller's copy of the archive was read.
   */
  | { kind: 'stale-archive'; timesArchived: number };

/** Applies `change` to all the edits, archived and recent, and stores those that it changed as recent. */
export async function changeEdits<Result>(
  shop: Shop,
  change: (edits: Edits) => Changed<Edits, Result>,
): Promise<Result> {
  // Assume at first that nothing has been archived, which saves a read in most shops.
  let archive: Archive = { edits: NO_EDITS, timesArchived: 0 };
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const outcome = await shop.store.updateWithResult(documents.edits, (stored) =>
      tryChange(stored, archive, change),
    );
    if (outcome.kind === 'applied') {
      if (outcome.needsArchiving) shop.defer('edits.file', archiveEdits(shop, AbortSignal.timeout(10_000)));
      return outcome.result;
    }
    archive = {
      edits: (await shop.store.read(documents.archivedEdits)) ?? NO_EDITS,
      timesArchived: outcome.timesArchived,
    };
  }
  throw busyRefusal();
}

function tryChange<Result>(
  stored: RecentEdits | null,
  archive: Archive,
  change: (edits: Edits) => Changed<Edits, Result>,
): Changed<RecentEdits | null, EditOutcome<Result>> {
  const timesArchived = stored?.filings ?? 0;
  if (timesArchived !== archive.timesArchived)
    return { next: stored, result: { kind: 'stale-archive', timesArchived } };

  const current = mergeEdits(archive.edits, stored ?? NO_EDITS);
  const { next, result } = change(current);
  const recent = { ...stored, ...mergeEdits(stored ?? NO_EDITS, editsNewerThan(next, current)) };
  return {
    next: next === current ? stored : recent,
    result: { kind: 'applied', result, needsArchiving: isLarge(recent) },
  };
}

/** Moves the edits to the archives, if the edits document is large. Safe to repeat, and to cut off. */
export async function archiveEdits({ store }: Shop, signal: AbortSignal): Promise<void> {
  const recent = await store.read(documents.edits);
  if (!recent || !isLarge(recent)) return;
  const done: Edits[] = [];
  const tasks = splitEditsByProduct(recent).map(({ id, ...edit }) => async () => {
    await store.update(documents.archivedEdit(id), (stored) => mergeEdits(stored ?? NO_EDITS, edit));
    done.push(edit);
  });
  await runTasks('edits.file', tasks, signal, 20);
  if (done.length === 0) return;
  const archived = mergeEdits(...done);
  const all = await store.update(documents.archivedEdits, (stored) =>
    mergeEdits(stored ?? NO_EDITS, archived),
  );
  const archivedIds = splitEditsByProduct(all).map(({ id }) => id);
  await store.update(
    documents.edits,
    (stored) =>
      stored && { ...editsNewerThan(stored, archived), filings: (stored.filings ?? 0) + 1, archivedIds },
  );
}

function isLarge({ overrides, created }: Edits): boolean {
  return JSON.stringify({ overrides, created }).length > ARCHIVED_ABOVE;
}
