import { useState } from 'react';
import { api, asApiError, read, send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { BLANK_FIELDS, toProductInFile } from '../../../domain/catalogue/catalogue-file.ts';
import type { CatalogueEntry } from '../../../domain/catalogue/product.schema.ts';
import { slugOf } from '../../../domain/words.ts';
import type { Editable } from '../../../server/admin/products.ts';
import { pagesChanged } from '../parts/saves.ts';
import { useLeaveWarning } from '../parts/use-leave-warning.ts';

export type FieldName = keyof CatalogueEntry;

export interface Editor extends Pick<Editable, 'file' | 'sources'> {
  entry: CatalogueEntry;
  isUnsaved: boolean;
  /** Rises when the entry is replaced from outside, for uncontrolled fields to start over. */
  generation: number;
  /** The SKUs that have never been saved, and the units that each will start with. */
  freshSkus: string[];
  openingStock: number;
  setOpeningStock(units: number): void;
  change(change: Partial<CatalogueEntry> | ((entry: CatalogueEntry) => CatalogueEntry)): void;
  overrides(fields: FieldName[]): boolean;
  revert(fields: FieldName[]): void;
  save(): Promise<void>;
}

const productApi = api.admin.products[':id'];
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const pick = (entry: CatalogueEntry, fields: FieldName[]): Partial<CatalogueEntry> =>
  Object.fromEntries(fields.map((field) => [field, entry[field]]));

export function newSku(): string {
  return `S-${crypto.randomUUID().slice(0, 8).toUpperCase()}`;
}

/** The server gives a new product its id. */
export async function loadEditable(id: number | 'new'): Promise<Editable> {
  if (id !== 'new') return read(() => productApi.$get({ param: { id: String(id) } }));
  const variants = [{ sku: newSku(), size: null, color: null, stock: 0 }];
  const entry = {
    ...BLANK_FIELDS,
    id: 1,
    handle: '',
    name: '',
    category: '',
    price: 0,
    isNew: true,
    swatches: {},
    images: [],
    variants,
  };
  return { entry, file: null, revision: 0, sources: {} };
}

export function useEditor(opened: Editable): Editor {
  const [saved, setSaved] = useState(opened);
  const [entry, setEntry] = useState(opened.entry);
  const [generation, setGeneration] = useState(0);
  const [openingStock, setOpeningStock] = useState(0);
  const { file, sources, revision } = saved;
  const isNew = saved.entry.handle === '';
  const isUnsaved = !isSame(entry, saved.entry);
  const freshSkus = entry.variants
    .map(({ sku }) => sku)
    .filter((sku) => isNew || !saved.entry.variants.some((each) => each.sku === sku));
  useLeaveWarning(isUnsaved);

  function replace(next: CatalogueEntry): void {
    setEntry(next);
    setGeneration(generation + 1);
  }

  async function save(): Promise<void> {
    const handle = entry.handle || slugOf(entry.name) || 'product';
    const variants = entry.variants.map((variant) =>
      freshSkus.includes(variant.sku) ? { ...variant, stock: openingStock } : variant,
    );
    const product = toProductInFile({ ...entry, handle, variants });
    try {
      const next = await send(
        isNew
          ? api.admin.products.$post({ json: { product } })
          : productApi.$put({ param: { id: String(entry.id) }, json: { product, revision } }),
      );
      setSaved(next);
      replace(next.entry);
      pagesChanged();
      toast('Product saved', isNew ? 'It is listed once its page has been published.' : '');
    } catch (error) {
      if (asApiError(error).body.code === 'product_changed') await layOverLatest();
      throw error;
    }
  }

  /** After a conflict, nobody's work is lost: the form shows the other's save with this editor's changes on top. */
  async function layOverLatest(): Promise<void> {
    const latest = await loadEditable(entry.id);
    // Object.keys cannot know that an entry has no other keys.
    const mine = (Object.keys(entry) as FieldName[]).filter(
      (field) => !isSame(entry[field], saved.entry[field]),
    );
    setSaved(latest);
    replace({ ...latest.entry, ...pick(entry, mine) });
  }

  return {
    entry,
    file,
    sources,
    isUnsaved,
    generation,
    freshSkus,
    openingStock,
    setOpeningStock,
    save,
    change: (change) =>
      setEntry((current) => (typeof change === 'function' ? change(current) : { ...current, ...change })),
    overrides: (fields) => file !== null && fields.some((field) => !isSame(entry[field], file[field])),
    revert: (fields) => file && replace({ ...entry, ...pick(file, fields) }),
  };
}
