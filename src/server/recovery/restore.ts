// Restores from a backup, in one of two modes. A repair puts back what is missing or damaged. Going back
// (`goesBack`) also rolls products, settings and staff's stock counts back to the backup. Neither undoes anything
// that a customer or Stripe knows of. Both are safe to repeat.
import { editsNewerThan, mergeEdits } from '../../domain/catalogue/editing/edit-sets.ts';
import { editsAsIn } from '../../domain/catalogue/editing/go-back.ts';
import type { Edits } from '../../domain/catalogue/edits.stored.ts';
import { NO_EDITS } from '../../domain/catalogue/product-entry.ts';
import type { Attribution } from '../../domain/history.ts';
import { changeEdits, readEdits } from '../catalogue/edits.ts';
import { discardCustomerIndex } from '../customers/customer-index.ts';
import { matchCardsAndCopies } from '../gift-cards/cards.ts';
import { scheduleJob } from '../jobs/queue.ts';
import { rebuildOrderIndex } from '../orders/order-index.ts';
import { rebuildRatings } from '../reviews/ratings.ts';
import { rebuildQuoteIndex } from '../wholesale/quote-index.ts';
import { markPagesStale } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { updateText } from '../storage/blobs.ts';
import { documents, REMOVALS } from '../storage/documents.ts';
import { decode, UnreadableDocument } from '../storage/format.ts';
import { updateHealth } from '../storage/health-record.ts';
import { inspect } from '../storage/inspect.ts';
import type { Backup } from './backups.ts';
import { findDifferences, type Comparison, type Difference } from './compare.ts';
import type { Entry } from './parts.ts';
import { applyDifference } from './put-back.ts';
import { readRemovals } from './removals.ts';
import { describeRestore, newTally, type Tally } from './restore-report.ts';
import {
  catchUpStock,
  closeCheckout,
  countChangedByStaff,
  endCopying,
  findLoss,
  stockIn,
  undoStaffChanges,
} from './restore-stock.ts';
import { takeBackup, type OnProgress } from './take-backup.ts';

interface Options {
  goesBack: boolean;
  onProgress?: OnProgress;
}

/** Says what a restore would change, in sentences for the owner. It changes nothing. */
export async function previewRestore(shop: Shop, backup: Backup, { goesBack }: Options): Promise<string[]> {
  const copy = stockIn(backup);
  const lost = await findLoss(shop, copy, goesBack);
  const { tally, edits } = await walk(shop, backup, {
    goesBack,
    isEverythingLost: lost === 'everything',
    removals: await readRemovals(shop, backup.takenAt),
  });
  if (goesBack) await countWhatGoesBack(shop, backup, edits, tally);
  return describeRestore({ ...tally, isStockLost: lost !== 'nothing' });
}

/** Restores, and says what changed. Reconciliation with Stripe follows as a job. */
export async function restore(
  shop: Shop,
  backup: Backup,
  { goesBack, onProgress }: Options,
): Promise<string[]> {
  const { takenAt } = backup;
  const copy = stockIn(backup);
  const lost = await findLoss(shop, copy, goesBack);

  // This reads the whole backup, so a damaged one is refused before anything is closed or replaced.
  await keepRemovalsIn(shop, backup);
  // Take a backup first, to preserve whatever the restore replaces, even a document that is damaged or in a newer
  // format.
  if ((await shop.store.list('')).length > 0) await takeBackup(shop, 'before-restore');
  if (goesBack || lost !== 'nothing') await closeCheckout(shop, copy, { lost, takenAt, isCopied: false });

  const restoration = {
    goesBack,
    isEverythingLost: lost === 'everything',
    takenAt,
    removals: await readRemovals(shop, takenAt),
    lastOrderSerial: copy.lastOrderSerial,
  };
  const apply = (difference: Difference): Promise<void> => applyDifference(shop, difference, restoration);
  const { tally, edits } = await walk(shop, backup, restoration, apply, onProgress);
  await linkArchivedEdits(shop);
  await catchUpStock(shop);
  if (goesBack) {
    const act = { at: shop.now(), by: null };
    await countWhatGoesBack(shop, backup, edits, tally);
    await changeEdits(shop, (current) => ({ next: editsAsIn(edits, current, act), result: null }));
    await undoStaffChanges(shop, copy, act);
  }

  // 'leave' means that some documents are in a newer format than this code can read, so the indexes cannot be
  // rebuilt.
  if (!tally.actions.has('leave')) {
    await rebuildOrderIndex(shop);
    await rebuildQuoteIndex(shop);
    await rebuildRatings(shop);
    await discardCustomerIndex(shop);
    await matchCardsAndCopies(shop);
  }
  const report = describeRestore({ ...tally, isStockLost: lost !== 'nothing' });
  if (report.length > 0) await markPagesStale(shop);
  await updateHealth(shop, () => ({ unreadable: [] }));
  await scheduleJob(shop, 'recovery', `reconcile_${Math.floor(takenAt)}`);
  await endCopying(shop);
  return report;
}

/** Goes through the differences, counting them, and collects the backup's product edits on the way. */
async function walk(
  shop: Shop,
  backup: Backup,
  comparison: Comparison,
  apply?: (difference: Difference) => Promise<void>,
  onProgress?: OnProgress,
): Promise<{ tally: Tally; edits: Edits }> {
  const tally = newTally();
  let edits = NO_EDITS;

  function onEntry({ key, text }: Entry): void {
    const doc = [documents.edits, documents.archivedEdits].find((each) => each.key === key);
    if (doc && inspect(key, text).state === 'sound') edits = mergeEdits(edits, decode<Edits>(doc, text).data);
  }

  for await (const differences of findDifferences(shop, backup, comparison, { onEntry, onProgress })) {
    for (const { key, action } of differences) tally.add(action, key);
    if (!apply) continue;
    // Orders get their new numbers one at a time, so that two never ask for the same.
    const { alone = [], together = [] } = Object.groupBy(differences, ({ action }) =>
      action === 'make-room' ? 'alone' : 'together',
    );
    for (const difference of alone) await apply(difference);
    await Promise.all(together.map(apply));
  }
  return { tally, edits };
}

async function countWhatGoesBack(shop: Shop, backup: Backup, earlier: Edits, tally: Tally): Promise<void> {
  const current = await readEdits(shop).catch((error: unknown) => {
    if (error instanceof UnreadableDocument) return NO_EDITS;
    throw error;
  });
  const act: Attribution = { at: shop.now(), by: null };
  const { overrides, created } = editsNewerThan(editsAsIn(earlier, current, act), current);
  tally.products = [...Object.values(overrides), ...created].map(({ entry }) => entry.name);
  tally.counts = await countChangedByStaff(shop, stockIn(backup));
}

/**
 * Puts back any missing records of erasures, removed staff and unsubscribes from the backup. They are normally
 * still there, unless the separate Blobs store that holds them was lost too.
 */
async function keepRemovalsIn({ blobs }: Shop, backup: Backup): Promise<void> {
  for await (const { key, text } of backup.entries())
    if (key.startsWith(REMOVALS)) await updateText(blobs, key, (current) => current ?? text);
}

/**
 * Sets `filings` in the recent product edits if archived edits exist. That field tells readers to look in the
 * archive, and a copy restored from before the first archiving lacks it.
 */
async function linkArchivedEdits({ store }: Shop): Promise<void> {
  if ((await store.list(documents.archivedEdit.prefix)).length === 0) return;
  await store.update(documents.edits, (stored) =>
    stored?.filings ? stored : { ...(stored ?? NO_EDITS), filings: 1 },
  );
}
