import { knownCategory } from '../../domain/catalogue/categories.ts';
import { describeEdit } from '../../domain/catalogue/editing/describe-edit.ts';
import type { Edit, Edits } from '../../domain/catalogue/edits.stored.ts';
import { FIRST_STAFF_ID } from '../../domain/catalogue/limits.ts';
import { withEdits, withOpeningStockOf } from '../../domain/catalogue/product-entry.ts';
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
import { requireSaleNotEnded, requireValidInCatalogue } from './product-checks.ts';
import { addStartingStock } from './stock/starting-stock.ts';

/** A product as the admin's editor loads it. `entry` is the product with staff's edits applied. */
export interface Editable {
  entry: CatalogueEntry;
  /** The product as content/products.json has it. Null for a product that staff created in the admin. */
  file: CatalogueEntry | null;
  revision: number;
  /** The URL of each picture that content/products.json lists for the product, keyed by its `src`. */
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
    const known = current.created.find(({ entry }) =>
      isSame(entry, { ...draft, id: entry.id, handle: entry.handle }),
    );
    if (known) return { next: current, result: { edits: current, id: known.entry.id } };

    const id = FIRST_STAFF_ID + current.created.length;
    // A product that has been renamed keeps the handle of its first name.
    const isHandleTaken = withEdits(shop.products, current).some(({ handle }) => handle === draft.handle);
    const entry = { ...draft, id, handle: isHandleTaken ? `${draft.handle}-${id}` : draft.handle };
    requireValidInCatalogue(shop, current, entry, null, { isNew: true });
    requireSaleNotEnded(shop, entry, null);
    const next = {
      ...current,
      created: [...current.created, { revision: 1, entry, lastSave: { ...act, text: 'Created' } }],
    };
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
  const opened = findEdit(shop, await readEdits(shop), id);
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
    requireValidInCatalogue(shop, current, edit.entry, file);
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
    const edit = findEdit(shop, opened, id);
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

/** Adds an edit: it replaces a product that staff created, or overrides a product from products.json. */
function withEdit(edits: Edits, edit: Edit, file: CatalogueEntry | null): Edits {
  const { id } = edit.entry;
  if (!file) return { ...edits, created: edits.created.map((each) => (each.entry.id === id ? edit : each)) };
  // Object.keys cannot know that these objects have no other keys.
  const names = Object.keys({ ...file, ...edit.entry }) as (keyof CatalogueEntry)[];
  const fields = names.filter((name) => !isSame(edit.entry[name], file[name]));
  return { ...edits, overrides: { ...edits.overrides, [id]: { ...edit, handle: file.handle, fields } } };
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
    history: await readProductHistory(shop, id, findEdit(shop, edits, id)),
  };
}

function findEdit({ products }: Shop, { overrides, created }: Edits, id: number): Edit | undefined {
  return products.some((product) => product.id === id)
    ? overrides[id]
    : created.find(({ entry }) => entry.id === id);
}

function findEditable(shop: Shop, edits: Edits, id: number): Omit<Editable, 'history'> {
  const { entry } = withEdits(shop.products, edits).find((product) => product.id === id) ?? noSuchProduct();
  const inFile = shop.products.find((product) => product.id === id);
  const revision = findEdit(shop, edits, id)?.revision ?? 0;
  const sources =
    inFile?.entry.images.map(({ src }, index) => [src, inFile.pictures[index]?.source ?? '']) ?? [];
  return { entry, file: inFile?.entry ?? null, revision, sources: Object.fromEntries(sources) };
}
