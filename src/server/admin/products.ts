import { isDeepStrictEqual } from 'node:util';
import type { Edits } from '../../domain/catalogue/edits.stored.ts';
import { FIRST_STAFF_ID } from '../../domain/catalogue/limits.ts';
import { isRemote, isUpload } from '../../domain/catalogue/picture.ts';
import { NO_EDITS, withEdits } from '../../domain/catalogue/product-entry.ts';
import type { CatalogueEntry } from '../../domain/catalogue/product.schema.ts';
import { Refusal } from '../../domain/refusal.ts';
import { setShelf } from '../../domain/stock/stock.ts';
import { noSuchProduct, readEdits } from '../catalogue/products.ts';
import { pagesChanged } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { changeStock } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';

export interface Editable {
  entry: CatalogueEntry;
  /** What content/products.json says. Null for a product that staff made. */
  file: CatalogueEntry | null;
  revision: number;
  /** The address of each of the file's pictures, by `src`. */
  sources: Record<string, string>;
}

export async function readEditable(shop: Shop, id: number): Promise<Editable> {
  return editableIn(shop, await readEdits(shop), id);
}

/** Sent twice, it is one product: its SKUs, which the form makes up, give the second away. */
export async function createProduct(shop: Shop, draft: CatalogueEntry): Promise<Editable> {
  const isSame = ({ entry }: Edits['created'][number]): boolean =>
    isDeepStrictEqual(entry, storable({ ...draft, id: entry.id }, null));
  const { edits, id } = await shop.store.updateWithResult(documents.edits, (stored) => {
    const current = stored ?? NO_EDITS;
    const known = current.created.find(isSame);
    if (known) return { next: current, result: { edits: current, id: known.entry.id } };

    const entry = { ...draft, id: FIRST_STAFF_ID + current.created.length };
    requireFits(shop, current, entry, null);
    const next = { ...current, created: [...current.created, { revision: 1, entry: storable(entry, null) }] };
    return { next, result: { edits: next, id: entry.id } };
  });
  return saved(shop, edits, { ...draft, id });
}

/** `revision` is the one that the editor opened. Only the fields that differ from the file override it. */
export async function editProduct(shop: Shop, draft: CatalogueEntry, revision: number): Promise<Editable> {
  const { id } = draft;
  const edits = await shop.store.update(documents.edits, (stored) => {
    const current = stored ?? NO_EDITS;
    const { file, ...latest } = editableIn(shop, current, id);
    const edit = { revision: revision + 1, entry: storable({ ...draft, handle: latest.entry.handle }, file) };
    // The same save again, after a failure further on.
    if (latest.revision === edit.revision && isDeepStrictEqual(latest.entry, edit.entry)) return current;
    if (latest.revision !== revision)
      throw new Refusal(
        'product_changed',
        'Someone else has saved this product since you opened it. Check it over and save again.',
      );
    requireFits(shop, current, draft, file);
    if (!file)
      return { ...current, created: current.created.map((each) => (each.entry.id === id ? edit : each)) };

    // Object.keys cannot know that these objects have no other keys.
    const names = [
      ...new Set([...Object.keys(file), ...Object.keys(edit.entry)]),
    ] as (keyof CatalogueEntry)[];
    const fields = names.filter((name) => !isDeepStrictEqual(edit.entry[name], file[name]));
    return {
      ...current,
      overrides: { ...current.overrides, [id]: { ...edit, handle: file.handle, fields } },
    };
  });
  return saved(shop, edits, draft);
}

/** Only the file has opening stock. What staff give a new variant goes straight onto the shelf. */
function storable(entry: CatalogueEntry, file: CatalogueEntry | null): CatalogueEntry {
  const variants = entry.variants.map((variant) => ({
    ...variant,
    stock: file?.variants.find(({ sku }) => sku === variant.sku)?.stock ?? 0,
  }));
  return { ...entry, variants };
}

async function saved(shop: Shop, edits: Edits, { id, variants }: CatalogueEntry): Promise<Editable> {
  const editable = editableIn(shop, edits, id);
  const fresh = variants.filter(
    ({ sku, stock }) => stock > 0 && !editable.file?.variants.some((each) => each.sku === sku),
  );
  await changeStock(shop, (stock) => {
    const uncounted = fresh.filter(({ sku }) => !Object.hasOwn(stock.shelf, sku));
    return uncounted.length > 0
      ? setShelf(
          stock,
          uncounted.map(({ sku, stock: quantity }) => ({ sku, quantity })),
        )
      : stock;
  });
  await pagesChanged(shop);
  return editable;
}

function editableIn(shop: Shop, edits: Edits, id: number): Editable {
  const { entry } = withEdits(shop.products, edits).find((product) => product.id === id) ?? noSuchProduct();
  const inFile = shop.products.find((product) => product.id === id);
  const revision =
    (inFile ? edits.overrides[id] : edits.created.find((each) => each.entry.id === id))?.revision ?? 0;
  const sources =
    inFile?.entry.images.map(({ src }, index) => [src, inFile.pictures[index]?.source ?? '']) ?? [];
  return { entry, file: inFile?.entry ?? null, revision, sources: Object.fromEntries(sources) };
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
