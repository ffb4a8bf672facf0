import { knownCategory } from '../../domain/catalogue/categories.ts';
import { describeEdit } from '../../domain/catalogue/editing/describe-edit.ts';
import type { Edit, Edits } from '../../domain/catalogue/edits.stored.ts';
import { FIRST_STAFF_ID } from '../../domain/catalogue/limits.ts';
import { isRemote, isUpload } from '../../domain/catalogue/picture.ts';
import { withEdits, withOpeningStockOf } from '../../domain/catalogue/product-entry.ts';
import type { CatalogueEntry } from '../../domain/catalogue/product.schema.ts';
import { toTimestamp } from '../../domain/dates.ts';
import type { HistoryEvent } from '../../domain/history.stored.ts';
import type { Attribution } from '../../domain/history.ts';
import { applyOnce } from '../../domain/idempotency.ts';
import type { Cents } from '../../domain/money.ts';
import { invalid, Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import { recount } from '../../domain/stock/shelf.ts';
import { onShelf } from '../../domain/stock/stock.ts';
import { changeEdits, readEdits } from '../catalogue/edits.ts';
import { archiveLastSave, readProductHistory } from '../catalogue/product-history.ts';
import { noSuchProduct } from '../catalogue/products.ts';
import { inBatches } from '../platform/batches.ts';
import { keyedByContents } from '../platform/request-keys.ts';
import { pagesChanged } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { changeStock, newCountId } from '../stock/stock.ts';

export interface Editable {
  entry: CatalogueEntry;
  /** What content/products.json says. Null for a product that staff made. */
  file: CatalogueEntry | null;
  revision: number;
  /** The address of each of the file's pictures, by `src`. */
  sources: Record<string, string>;
  history: HistoryEvent[];
}

export async function readEditable(shop: Shop, id: number): Promise<Editable> {
  return withHistory(shop, await readEdits(shop), id);
}

/** Sent twice, it is one product: its SKUs, which the form makes up, give the second away. */
export async function createProduct(shop: Shop, sent: CatalogueEntry, act: Attribution): Promise<Editable> {
  const { edits, id } = await changeEdits(shop, (current) => {
    const draft = storable(shop, current, sent, null);
    const known = current.created.find(({ entry }) => isSame(entry, { ...draft, id: entry.id }));
    if (known) return { next: current, result: { edits: current, id: known.entry.id } };

    const entry = { ...draft, id: FIRST_STAFF_ID + current.created.length };
    requireFits(shop, current, entry, null);
    requireSaleAhead(shop, entry, null);
    const next = {
      ...current,
      created: [...current.created, { revision: 1, entry, lastSave: { ...act, text: 'Created' } }],
    };
    return { next, result: { edits: next, id: entry.id } };
  });
  return shelveNewUnits(shop, await withHistory(shop, edits, id), sent, act);
}

/** `revision` is the one that the editor opened. Only the fields that differ from the file override it. */
export async function editProduct(
  shop: Shop,
  sent: CatalogueEntry,
  revision: number,
  act: Attribution,
  units?: Record<string, number>,
): Promise<Editable> {
  const { id } = sent;
  const opened = editOf(shop, await readEdits(shop), id);
  if (opened?.revision === revision) await archiveLastSave(shop, id, opened);
  const edits = await updateEdits(shop, (current) => {
    const { file, entry: before, revision: latest } = editableIn(shop, current, id);
    const edit = {
      revision: revision + 1,
      entry: storable(shop, current, { ...sent, handle: before.handle }, file),
    };
    const isSavedAlready = latest === edit.revision && isSame(before, edit.entry);
    if (isSavedAlready) return current;
    requireUnchanged('this product', { seen: revision, current: latest }, 'product_changed');
    requireFits(shop, current, edit.entry, file);
    requireSaleAhead(shop, edit.entry, before);
    return withEdit(current, { ...edit, lastSave: { ...act, text: describeEdit(before, edit.entry) } }, file);
  });
  return shelveNewUnits(shop, await withHistory(shop, edits, id), sent, act, units);
}

/** Gives many products one release time, in one write. Null puts them on sale now. */
export async function setReleaseTime(
  shop: Shop,
  ids: readonly number[],
  releaseAt: string | null,
  act: Attribution,
): Promise<void> {
  const opened = await readEdits(shop);
  await inBatches(ids, async (id) => {
    const edit = editOf(shop, opened, id);
    if (editableIn(shop, opened, id).entry.releaseAt !== releaseAt) await archiveLastSave(shop, id, edit);
  });
  await updateEdits(shop, (current) =>
    ids.reduce((edits, id) => {
      const { entry: before, file, revision } = editableIn(shop, edits, id);
      if (before.releaseAt === releaseAt) return edits;
      const entry = { ...before, releaseAt };
      return withEdit(
        edits,
        { revision: revision + 1, entry, lastSave: { ...act, text: describeEdit(before, entry) } },
        file,
      );
    }, current),
  );
  await pagesChanged(shop);
}

function updateEdits(shop: Shop, change: (edits: Edits) => Edits): Promise<Edits> {
  return changeEdits(shop, (current) => {
    const next = change(current);
    return { next, result: next };
  });
}

function withEdit(edits: Edits, edit: Edit, file: CatalogueEntry | null): Edits {
  const { id } = edit.entry;
  if (!file) return { ...edits, created: edits.created.map((each) => (each.entry.id === id ? edit : each)) };
  // Object.keys cannot know that these objects have no other keys.
  const names = Object.keys({ ...file, ...edit.entry }) as (keyof CatalogueEntry)[];
  const fields = names.filter((name) => !isSame(edit.entry[name], file[name]));
  return { ...edits, overrides: { ...edits.overrides, [id]: { ...edit, handle: file.handle, fields } } };
}

function storable(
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

/**
 * Puts the units that staff gave new sizes and colours on the shelf: the `stock` of a SKU that is new, or `units`, which
 * also reach one that had no size or colour before. Units that are on the shelf already are never written over.
 */
async function shelveNewUnits(
  shop: Shop,
  editable: Editable,
  sent: CatalogueEntry,
  act: Attribution,
  units: Record<string, number> = {},
): Promise<Editable> {
  const { entry, file, revision } = editable;
  const request = keyedByContents({ productId: entry.id, revision }, act.at);
  const countId = newCountId();
  const given = new Map(Object.entries(units));

  await changeStock(shop, (stock) => {
    const counts = sent.variants.flatMap(({ sku, stock: opening }) => {
      const openingStock = file?.variants.find((variant) => variant.sku === sku)?.stock;
      const isNew = !Object.hasOwn(stock.shelf, sku) && openingStock === undefined;
      const quantity = given.get(sku) ?? (isNew ? opening : 0);
      const isBare = onShelf(stock, { sku, openingStock: openingStock ?? 0 }) === 0;
      return isBare && quantity > 0 ? { sku, openingStock: 0, quantity } : [];
    });
    return applyOnce(stock, request, () =>
      recount(stock, counts, countId, { ...act, why: 'Added with the product' }),
    );
  });
  await pagesChanged(shop);
  return editable;
}

async function withHistory(shop: Shop, edits: Edits, id: number): Promise<Editable> {
  return {
    ...editableIn(shop, edits, id),
    history: await readProductHistory(shop, id, editOf(shop, edits, id)),
  };
}

function editOf({ products }: Shop, { overrides, created }: Edits, id: number): Edit | undefined {
  return products.some((product) => product.id === id)
    ? overrides[id]
    : created.find(({ entry }) => entry.id === id);
}

function editableIn(shop: Shop, edits: Edits, id: number): Omit<Editable, 'history'> {
  const { entry } = withEdits(shop.products, edits).find((product) => product.id === id) ?? noSuchProduct();
  const inFile = shop.products.find((product) => product.id === id);
  const revision = editOf(shop, edits, id)?.revision ?? 0;
  const sources =
    inFile?.entry.images.map(({ src }, index) => [src, inFile.pictures[index]?.source ?? '']) ?? [];
  return { entry, file: inFile?.entry ?? null, revision, sources: Object.fromEntries(sources) };
}

/** A new sale price under an end that has passed would be saved, and never charged. */
function requireSaleAhead(
  { settings, now }: Shop,
  entry: CatalogueEntry,
  before: CatalogueEntry | null,
): void {
  const { saleEndsAt } = entry;
  const salePricesOf = ({ salePrice, variants }: CatalogueEntry): Cents[] =>
    [salePrice, ...variants.map((variant) => variant.salePrice)].flatMap((price) => price ?? []);
  const earlier = before ? salePricesOf(before) : [];
  if (
    salePricesOf(entry).every((price) => earlier.includes(price)) ||
    !saleEndsAt ||
    toTimestamp(saleEndsAt, settings.timeZone) > now()
  )
    return;
  throw invalid([
    ['product.saleEndsAt', 'is in the past, so the sale price would never apply. Change it or clear it'],
  ]);
}

/** The checks that look beyond one product. */
function requireFits(shop: Shop, edits: Edits, entry: CatalogueEntry, file: CatalogueEntry | null): void {
  const others = [...shop.products, ...withEdits(shop.products, edits)].filter(({ id }) => id !== entry.id);
  const skus = entry.variants.map(({ sku }) => sku);
  if (
    new Set(skus).size < skus.length ||
    others.some(({ variants }) => variants.some(({ sku }) => skus.includes(sku)))
  ) {
    throw new Refusal('invalid_request', 'A SKU of this product is used more than once.');
  }
  if (!file && others.some(({ handle }) => handle === entry.handle))
    throw new Refusal('invalid_request', 'Another product has that name.');
  if (
    !entry.images.every(
      ({ src }) => isUpload(src) || isRemote(src) || file?.images.some((image) => image.src === src),
    )
  ) {
    throw new Refusal('invalid_request', 'One of the pictures is not known.');
  }
}
