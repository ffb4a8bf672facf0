import { splitEditsByProduct, editsNewerThan, mergeEdits } from '../../domain/catalogue/editing/edit-sets.ts';
import type { Edits, RecentEdits } from '../../domain/catalogue/edits.stored.ts';
import { NO_EDITS } from '../../domain/catalogue/product-entry.ts';
import { inBatches } from '../platform/batches.ts';
import { runTasks } from '../platform/tasks.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { busy, type Changed } from '../storage/store.ts';

// Every shopper's call reads the `edits` document. When that grows, what it holds is filed: once product by product, for
// shoppers, and once all together, for staff and the build. An edit leaves it only after both, so it is read first.

/** In characters. */
const ARCHIVED_ABOVE = 16_000;
const MAX_TRIES = 3;

/** The ids of the products that a call needs, asked for only if that saves reading the rest. */
export type Needed = () => readonly number[] | Promise<readonly number[]>;

/** All of them, or at least those of `only` if that is not null. */
export async function readEdits(
  { store }: Pick<Shop, 'store'>,
  needed?: Needed,
): Promise<Edits & { only: readonly number[] | null }> {
  const { filings, ...recent } = (await store.read(documents.edits)) ?? { ...NO_EDITS, filings: 0 };
  if (!filings) return { ...recent, only: null };
  const only = needed ? [...new Set(await needed())] : null;
  const docs = only?.map(documents.archivedEdit) ?? [documents.archivedEdits];
  const filed = await inBatches(docs, async (doc) => (await store.read(doc)) ?? NO_EDITS, 50);
  return { ...mergeEdits(...filed, recent), only };
}

/** Applies `change` to all the edits as they stand, and stores what is new in them. */
export async function changeEdits<Result>(
  shop: Shop,
  change: (edits: Edits) => Changed<Edits, Result>,
): Promise<Result> {
  for (let tries = 0, filings = 0, filed = NO_EDITS; tries < MAX_TRIES; tries++) {
    const outcome = await shop.store.updateWithResult(
      documents.edits,
      (stored): Changed<RecentEdits | null, { result: Result; isLarge: boolean } | number> => {
        if ((stored?.filings ?? 0) !== filings) return { next: stored, result: stored?.filings ?? 0 };
        const current = mergeEdits(filed, stored ?? NO_EDITS);
        const { next, result } = change(current);
        const recent = { ...stored, ...mergeEdits(stored ?? NO_EDITS, editsNewerThan(next, current)) };
        return { next: next === current ? stored : recent, result: { result, isLarge: isLarge(recent) } };
      },
    );
    if (typeof outcome !== 'number') {
      if (outcome.isLarge) shop.defer('edits.file', archiveEdits(shop, AbortSignal.timeout(10_000)));
      return outcome.result;
    }
    [filings, filed] = [outcome, (await shop.store.read(documents.archivedEdits)) ?? NO_EDITS];
  }
  throw busy();
}

/** Safe to repeat, and to cut off. */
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
  const filed = mergeEdits(...done);
  await store.update(documents.archivedEdits, (stored) => mergeEdits(stored ?? NO_EDITS, filed));
  await store.update(
    documents.edits,
    (stored) => stored && { ...editsNewerThan(stored, filed), filings: (stored.filings ?? 0) + 1 },
  );
}

function isLarge(edits: Edits): boolean {
  return JSON.stringify(edits).length > ARCHIVED_ABOVE;
}
