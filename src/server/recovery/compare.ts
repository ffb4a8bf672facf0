// Works out what a restore must do to each document, by comparing a backup with what is stored now.
import type { GiftCard } from '../../domain/gift-cards/gift-card.stored.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { isSame } from '../../domain/same.ts';
import { inChunks } from '../../domain/lists.ts';
import type { Shop } from '../shop.ts';
import { documentAt, documents, idsIn, kindAt, REMOVALS } from '../storage/documents.ts';
import { inspect, type Inspected } from '../storage/inspect.ts';
import { MARKERS } from '../storage/lost-documents.ts';
import { roleAt } from '../storage/roles.ts';
import type { Backup } from './backups.ts';
import type { Entry } from './parts.ts';
import { entryWithoutErased, type Removals } from './removals.ts';
import { isBackedUp, type OnProgress } from './take-backup.ts';

const AT_ONCE = 100;

export interface Comparison {
  /**
   * True to also roll settings back to the backup's. False for a repair, which changes only what is lost or
   * damaged.
   */
  goesBack: boolean;
  /** Whether all stored data was lost. Only then are missing temporary documents, such as bags and jobs, put back. */
  isEverythingLost: boolean;
  removals: Removals;
}

/**
 * - put-back: the backup's copy takes the place of a document that is missing, unreadable or older.
 * - go-back: the backup's copy, or a blank, takes the place of a sound setting.
 * - make-room: like put-back, but the order that has this number now must first get another.
 * - discard: an unreadable document of which the backup has no copy is deleted, or left blank.
 * - leave: a repair does not touch a document from a newer version of the shop.
 */
export type Action = 'put-back' | 'go-back' | 'make-room' | 'discard' | 'leave';

export interface Difference {
  key: string;
  action: Action;
  copy: Entry | undefined;
  /** What is stored now. Null if nothing is. */
  liveText: string | null;
}

/** Yields the differences a few at a time. The stock document is skipped, because restore-stock.ts handles it. */
export async function* findDifferences(
  shop: Shop,
  backup: Backup,
  comparison: Comparison,
  { onEntry, onProgress }: { onEntry?(entry: Entry): void; onProgress?: OnProgress | undefined } = {},
): AsyncIterable<Difference[]> {
  const { blobs, store } = shop;
  const listed = (await Promise.all([blobs.list(''), blobs.list(REMOVALS)])).flat();
  // `splice` empties the listing, which would otherwise stay in memory for the whole restore.
  const etags = new Map(listed.splice(0).map(({ key, etag }) => [key, etag]));
  const marked = await idsIn(store, { prefix: MARKERS });
  const lost = new Set(marked.filter((key) => !etags.has(key)));
  const isRestored = (key: string): boolean => isBackedUp(key) && key !== documents.stock.key;

  async function compare(key: string, copy?: Entry): Promise<Difference[]> {
    const etag = etags.get(key);
    etags.delete(key);
    const wasLost = lost.delete(key);
    if (!isRestored(key) || (etag && etag === copy?.etag)) return [];
    const liveText = etag ? ((await blobs.get(key))?.text ?? null) : null;
    if (liveText === copy?.text || (liveText === null && !copy && !wasLost)) return [];
    if (liveText === null && copy && !entryWithoutErased(copy, comparison.removals)) return [];
    const action = actionFor(key, inspect(key, liveText), inspect(key, copy?.text), comparison);
    return action ? [{ key, action, copy, liveText }] : [];
  }

  const copies: Entry[] = [];
  let done = 0;
  for await (const entry of backup.entries()) {
    onEntry?.(entry);
    if (copies.push(entry) < AT_ONCE) continue;
    yield (await Promise.all(copies.splice(0).map((copy) => compare(copy.key, copy)))).flat();
    onProgress?.((done += AT_ONCE));
  }
  yield (await Promise.all(copies.map((copy) => compare(copy.key, copy)))).flat();
  for (const keys of inChunks([...etags.keys(), ...lost], AT_ONCE))
    yield (await Promise.all(keys.map((key) => compare(key)))).flat();
}

function actionFor(
  key: string,
  live: Inspected,
  copy: Inspected,
  { goesBack, isEverythingLost }: Comparison,
): Action | null {
  if (copy.state === 'newer') return 'leave';
  const hasCopy = copy.state === 'sound' || copy.state === 'unknown';
  if (live.state === 'missing' && roleAt(key) === 'temporary' && !isEverythingLost) return null;
  if (live.state === 'missing' || live.state === 'damaged' || (live.state === 'newer' && goesBack))
    return hasCopy ? 'put-back' : 'discard';
  if (live.state !== 'sound') return live.state === 'newer' ? 'leave' : null;

  const { blank } = documentAt(key) ?? {};
  const isSetting = goesBack && roleAt(key) === 'setting';
  if (copy.state !== 'sound') return isSetting && !isSame(live.data, blank) ? 'go-back' : null;
  if (isSame(live.data, copy.data)) return null;
  if (isSetting) return 'go-back';
  // The casts are safe: both have passed their kind's schema.
  if (kindAt(key) === 'order' && (live.data as Order).payment.id !== (copy.data as Order).payment.id)
    return 'make-room';
  // Compare the gift card's own `version`, not the document's revision. A lost card that was recreated from its
  // duplicate in the backup store has a low revision, although its ledger is complete.
  if (kindAt(key) === 'giftCard')
    return (live.data as GiftCard).version < (copy.data as GiftCard).version ? 'put-back' : null;
  // A document with fewer revisions than its own backup was started afresh after a loss.
  const isStartedAfresh = live.revision < copy.revision || (live.revision === 1 && isSame(live.data, blank));
  return isStartedAfresh && roleAt(key) !== 'temporary' ? 'put-back' : null;
}
