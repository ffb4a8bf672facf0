// Creates, changes and removes many products in one write. Bulk edits, their Undo and imports all come here.
import { z } from 'zod';
import { describeEdit } from '../../domain/catalogue/editing/describe-edit.ts';
import {
  findEdit,
  nextProductId,
  savedRevisionOf,
  withEdit,
} from '../../domain/catalogue/editing/edit-sets.ts';
import type { ProductChanges } from '../../domain/catalogue/editing/product-changes.schema.ts';
import type { Edit, Edits } from '../../domain/catalogue/edits.stored.ts';
import { FIRST_STAFF_ID } from '../../domain/catalogue/limits.ts';
import { withEdits, withOpeningStockOf } from '../../domain/catalogue/product-entry.ts';
import { sentProductSchema, type CatalogueEntry } from '../../domain/catalogue/product.schema.ts';
import { plainErrorMessage } from '../../domain/error-messages.schema.ts';
import type { Attribution } from '../../domain/history.ts';
import { Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import { changeEdits, readEdits } from '../catalogue/edits.ts';
import { startCopyingPictures } from '../pictures/picture-job.ts';
import { archiveLastSave } from '../catalogue/product-history.ts';
import { noSuchProduct } from '../catalogue/products.ts';
import { inBatches } from '../platform/batches.ts';
import { keyedRequest } from '../platform/request-keys.ts';
import { markPagesStale } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { logRequest } from '../storage/request-log.ts';
import { requireValidInCatalogue } from './product-checks.ts';
import { addFirstCounts } from './stock/starting-stock.ts';

type Change = ProductChanges['products'][number];

/**
 * How far above the next free id a new product's id may be. The gap is needed because a long import is previewed
 * in batches without saving, so the ids in later batches are far ahead of the next free id.
 */
const MAX_ID_GAP = 100_000;
const HISTORIES_AT_ONCE = 50;

/** One requested change after `checkChanges` has validated it, with all that is needed to store it. */
interface Save {
  /** The product with the change's fields, as they were sent. */
  sent: CatalogueEntry;
  /** `sent` in the form in which it is stored, without the starting stock that the request gave. */
  entry: CatalogueEntry;
  before: CatalogueEntry | null;
  /** The product as content/products.json has it. */
  file: CatalogueEntry | null;
  removed: boolean;
  /** False if the stored product already matches the change, as when a request is repeated. */
  isNeeded: boolean;
}

/** Applies all of the changes or none, and gives each product's revision afterwards. */
export async function changeProducts(
  shop: Shop,
  { id, ...asked }: ProductChanges & { id?: string | undefined },
  act: Attribution,
): Promise<{ id: number; revision: number }[]> {
  const { products: changes, preview, copyPictures } = asked;
  const revisionsIn = (edits: Edits): { id: number; revision: number }[] =>
    changes.map((change) => ({ id: change.id, revision: findEdit(edits, change.id)?.revision ?? 0 }));

  const opened = await readEdits(shop);
  const saves = checkChanges(shop, opened, changes);
  if (preview) return revisionsIn(opened);

  if (id) await logRequest(shop.store, keyedRequest(id, asked, act.at));
  await inBatches(
    saves.filter(({ isNeeded }) => isNeeded),
    ({ entry }) => archiveLastSave(shop, entry.id, findEdit(opened, entry.id)),
    HISTORIES_AT_ONCE,
  );
  const edits = await changeEdits(shop, (current) => {
    const next = checkChanges(shop, current, changes).reduce(
      (all, save) => withSave(all, save, act),
      current,
    );
    return { next, result: next };
  });
  if (changes.length > 0) await markPagesStale(shop);
  await addFirstCounts(
    shop,
    saves.filter(({ removed }) => !removed),
    act,
  );
  if (copyPictures) await startCopyingPictures(shop);
  return revisionsIn(edits);
}

/** Works out each change, and throws a refusal for the first that is stale or invalid. */
function checkChanges(shop: Shop, edits: Edits, changes: readonly Change[]): Save[] {
  const files = new Map(shop.products.map(({ id, entry }) => [id, entry]));
  const current = new Map(withEdits(shop.products, edits).map(({ id, entry }) => [id, entry]));
  const highestId = nextProductId(edits, shop.products) + MAX_ID_GAP;

  const saves = changes.flatMap((change): Save | [] => {
    const { id, revision, removed } = change;
    const edit = findEdit(edits, id);
    const before = current.get(id) ?? null;
    const file = files.get(id) ?? null;
    if (!before && removed && edit?.removed) return [];
    const isNew = !edit && !removed && revision === 0 && id >= FIRST_STAFF_ID && id <= highestId;
    if (!before && !isNew) noSuchProduct();

    const sent = before && removed ? before : withFields(before, change);
    const entry = withOpeningStockOf(file, sent);
    const isNeeded = removed || !isSame(entry, before);
    if (before && isNeeded) requireNotStale(before.name, change, edit);
    if (before && before.handle !== entry.handle)
      throw new Refusal('invalid_request', "A product's handle cannot change.");
    return { sent, entry, before, file, removed, isNeeded };
  });

  const toStore = saves.filter(({ isNeeded, removed }) => isNeeded && !removed);
  requireValidInCatalogue(shop, edits, toStore);
  const handles = new Set([...current.values()].map(({ handle }) => handle.toLowerCase()));
  for (const { entry } of toStore.filter(({ before }) => !before)) {
    if (handles.has(entry.handle.toLowerCase()))
      throw new Refusal('product_changed', `Another product has the handle "${entry.handle}".`);
    handles.add(entry.handle.toLowerCase());
  }
  return saves;
}

/**
 * Refuses a change that was made from an out-of-date revision of the product. The background job that copies
 * imported pictures into the shop also raises the revision. If only that job has changed the product since, the
 * change is allowed unless it sets `images`.
 */
function requireNotStale(name: string, { revision, fields }: Change, edit: Edit | undefined): void {
  const current = edit?.revision ?? 0;
  const isOnlyCopiedSince = revision >= savedRevisionOf(edit) && revision < current;
  if (isOnlyCopiedSince && !('images' in fields)) return;
  requireUnchanged(name, { seen: revision, current }, 'product_changed');
}

function withFields(before: CatalogueEntry | null, { id, fields }: Change): CatalogueEntry {
  const product = { ...before, ...fields, id };
  const result = sentProductSchema.safeParse(product, { error: plainErrorMessage });
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${z.core.toDotPath(path)} ${message}`.trim());
  const name = typeof product.name === 'string' && product.name ? product.name.slice(0, 80) : `Product ${id}`;
  throw new Refusal('invalid_request', `${name} cannot be saved: ${faults.join('; ')}.`);
}

function withSave(edits: Edits, { entry, before, file, removed, isNeeded }: Save, act: Attribution): Edits {
  if (!isNeeded) return edits;
  const revision = (findEdit(edits, entry.id)?.revision ?? 0) + 1;
  if (removed)
    return withEdit(edits, { revision, entry, removed, lastSave: { ...act, text: 'Removed' } }, file);
  const text = before ? describeEdit(before, entry) : 'Imported';
  return withEdit(edits, { revision, entry, lastSave: { ...act, text } }, file);
}
