import { knownCategory } from '../../domain/catalogue/categories.ts';
import { describeEdit } from '../../domain/catalogue/editing/describe-edit.ts';
import { findEdit, nextProductId, withEdit } from '../../domain/catalogue/editing/edit-sets.ts';
import type { Edits } from '../../domain/catalogue/edits.stored.ts';
import { pictureSourcesOf, withEdits, withOpeningStockOf } from '../../domain/catalogue/product-entry.ts';
import type { CatalogueEntry } from '../../domain/catalogue/product.schema.ts';
import type { HistoryEvent } from '../../domain/history.stored.ts';
import type { Attribution } from '../../domain/history.ts';
import { isSame } from '../../domain/same.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import { changeEdits, readEdits } from '../catalogue/edits.ts';
import { archiveLastSave, readProductHistory } from '../catalogue/product-history.ts';
import { noSuchProduct } from '../catalogue/products.ts';
import { inBatches } from '../platform/batches.ts';
import { markPagesStale } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { requireSaleNotEnded, requireUnusedName, requireValidInCatalogue } from './product-checks.ts';
import { addStartingStock } from './stock/starting-stock.ts';

/** A product as the admin's editor loads it. `entry` is the product with staff's edits applied. */
export interface Editable {
  entry: CatalogueEntry;
  /** The product as content/products.json has it. Null for a product that staff created in the admin. */
  file: CatalogueEntry | null;
  revision: number;
  /** The URL of each of the product's pictures that content/products.json lists, keyed by its `src`. */
  sources: Record<string, string>;
  history: HistoryEvent[];
}

export async function readEditable(shop: Shop, id: number): Promise<Editable> {
  return withHistory(shop, await readEdits(shop), id);
}

/**
 * Creates a product. A repeated request creates no duplicate: it matches the stored product in every field,
 * including the SKUs that the form generated.
 */
export async function createProduct(shop: Shop, sent: CatalogueEntry, act: Attribution): Promise<Editable> {
  const { edits, id } = await changeEdits(shop, (current) => {
    const draft = toStoredEntry(shop, current, sent, null);
    const known = current.created.find(
      ({ entry, removed }) => !removed && isSame(entry, { ...draft, id: entry.id, handle: entry.handle }),
    );
    if (known) return { next: current, result: { edits: current, id: known.entry.id } };

    const id = nextProductId(current, shop.products);
    // A handle is made from a product's first name and survives a rename, so it can be taken even though the name
    // is free. In that case, add the id to make the handle unique.
    const isHandleTaken = withEdits(shop.products, current).some(({ handle }) => handle === draft.handle);
    const entry = { ...draft, id, handle: isHandleTaken ? `${draft.handle}-${id}` : draft.handle };
    requireUnusedName(shop, current, entry);
    requireValidInCatalogue(shop, current, [{ entry, before: null }]);
    requireSaleNotEnded(shop, entry, null);
    const next = withEdit(current, { revision: 1, entry, lastSave: { ...act, text: 'Created' } }, null);
    return { next, result: { edits: next, id: entry.id } };
  });
  const saved = await withHistory(shop, edits, id);
  await addStartingStock(shop, saved, sent, act);
  await markPagesStale(shop);
  return saved;
}

/**
 * Saves an edited product. Only the fields that differ from content/products.json override that file. `revision` is the
 * product's revision when the editor loaded it, and `units` is starting stock by SKU.
 */
export async function editProduct(
  shop: Shop,
  sent: CatalogueEntry,
  revision: number,
  act: Attribution,
  units?: Record<string, number>,
): Promise<Editable> {
  const { id } = sent;
  const opened = findEdit(await readEdits(shop), id);
  if (opened?.revision === revision) await archiveLastSave(shop, id, opened);
  const edits = await updateEdits(shop, (current) => {
    const { file, entry: before, revision: latest } = findEditable(shop, current, id);
    const edit = {
      revision: revision + 1,
      entry: toStoredEntry(shop, current, { ...sent, handle: before.handle }, file),
    };
    const isSavedAlready = latest === edit.revision && isSame(before, edit.entry);
    if (isSavedAlready) return current;
    requireUnchanged('this product', { seen: revision, current: latest }, 'product_changed');
    requireValidInCatalogue(shop, current, [{ entry: edit.entry, before }]);
    requireSaleNotEnded(shop, edit.entry, before);
    return withEdit(current, { ...edit, lastSave: { ...act, text: describeEdit(before, edit.entry) } }, file);
  });
  const saved = await withHistory(shop, edits, id);
  await addStartingStock(shop, saved, sent, act, units);
  await markPagesStale(shop);
  return saved;
}

/** Gives many products the same release time, in one write. A null time puts them on sale now. */
export async function setReleaseTime(
  shop: Shop,
  ids: readonly number[],
  releaseAt: string | null,
  act: Attribution,
): Promise<void> {
  const opened = await readEdits(shop);
  await inBatches(ids, async (id) => {
    const edit = findEdit(opened, id);
    if (findEditable(shop, opened, id).entry.releaseAt !== releaseAt) await archiveLastSave(shop, id, edit);
  });
  await updateEdits(shop, (current) =>
    ids.reduce((edits, id) => {
      const { entry: before, file, revision } = findEditable(shop, edits, id);
      if (before.releaseAt === releaseAt) return edits;
      const entry = { ...before, releaseAt };
      return withEdit(
        edits,
        { revision: revision + 1, entry, lastSave: { ...act, text: describeEdit(before, entry) } },
        file,
      );
    }, current),
  );
  await markPagesStale(shop);
}

function updateEdits(shop: Shop, change: (edits: Edits) => Edits): Promise<Edits> {
  return changeEdits(shop, (current) => {
    const next = change(current);
    return { next, result: next };
  });
}

/**
 * Prepares a submitted product for storing: spells its category as the other products do, and takes its
 * opening stock from products.json.
 */
function toStoredEntry(
  shop: Shop,
  edits: Edits,
  sent: CatalogueEntry,
  file: CatalogueEntry | null,
): CatalogueEntry {
  const others = withEdits(shop.products, edits).filter(({ handle }) => handle !== sent.handle);
  const category = knownCategory(
    sent.category,
    others.map((product) => product.category),
  );
  return withOpeningStockOf(file, { ...sent, category });
}

async function withHistory(shop: Shop, edits: Edits, id: number): Promise<Editable> {
  return {
    ...findEditable(shop, edits, id),
    history: await readProductHistory(shop, id, findEdit(edits, id)),
  };
}

function findEditable(shop: Shop, edits: Edits, id: number): Omit<Editable, 'history'> {
  const { entry } = withEdits(shop.products, edits).find((product) => product.id === id) ?? noSuchProduct();
  const inFile = shop.products.find((product) => product.id === id);
  const revision = findEdit(edits, id)?.revision ?? 0;
  const listed = new Set([...entry.images, ...(inFile?.entry.images ?? [])].map(({ src }) => src));
  const sources = [...pictureSourcesOf(shop.products)].filter(([src]) => listed.has(src));
  return { entry, file: inFile?.entry ?? null, revision, sources: Object.fromEntries(sources) };
}
