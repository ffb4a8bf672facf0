import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { asApiError, send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { BLANK_FIELDS, toProductInFile } from '../../../domain/catalogue/catalogue-file.ts';
import { duplicateOf } from '../../../domain/catalogue/editing/duplicate.ts';
import { mergeEntries } from '../../../domain/catalogue/editing/merge-entries.ts';
import { variantsWithNewOptions } from '../../../domain/catalogue/editing/options.ts';
import { largePriceMoves } from '../../../domain/catalogue/editing/price-moves.ts';
import type { CatalogueEntry } from '../../../domain/catalogue/product.schema.ts';
import { isSame } from '../../../domain/same.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { slugOf } from '../../../domain/slug.ts';
import type { Editable } from '../../../server/admin/products.ts';
import type { Submission } from '../../use-form.ts';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { moveScreen } from '../navigation/screens.ts';
import { useLeaveWarning, useScreen } from '../navigation/use-screen.ts';

export type FieldName = keyof CatalogueEntry;

/** The state and actions of the product form. */
export interface Editor extends Pick<Editable, 'file' | 'sources' | 'history'> {
  /** The product as it is in the form, unsaved edits included. */
  entry: CatalogueEntry;
  /** Rises when a save or a revert replaces `entry`. As a React key, it resets the uncontrolled fields. */
  generation: number;
  /** The id of the product once it has been saved, and until then null. */
  savedId: number | null;
  /** A description of each price that the unsaved edits change by more than 50%. */
  largeMoves: string[];
  /** The units that each new size and colour will start with. */
  openingStock: number;
  setOpeningStock(units: number): void;
  change(change: Partial<CatalogueEntry> | ((entry: CatalogueEntry) => CatalogueEntry)): void;
  /** Whether any of these fields differs from the product in the catalogue file. */
  overrides(fields: FieldName[]): boolean;
  revert(fields: FieldName[]): void;
  save(submission: Submission): Promise<void>;
}

type ProductJson = ReturnType<typeof toProductInFile>;

const productApi = admin.products[':id'];
const pick = (entry: CatalogueEntry, fields: FieldName[]): Partial<CatalogueEntry> =>
  Object.fromEntries(fields.map((field) => [field, entry[field]]));

export function newSku(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `S-${random.toString(16).padStart(8, '0').toUpperCase()}`;
}

/** What the form for a new product starts from. The id is a placeholder: the server gives the real one. */
export function blankProduct(): Editable {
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
  return { entry, file: null, revision: 0, sources: {}, history: [] };
}

/** What the form for a copy of a product starts from. */
export function copyOfProduct({ entry, sources }: Editable): Editable {
  return { ...blankProduct(), entry: duplicateOf(entry, newSku), sources };
}

export function useEditor(opened: Editable): Editor {
  const screen = useScreen();
  const client = useQueryClient();
  const saveChange = useSave();
  const [saved, setSaved] = useState(opened);
  const [entry, setEntry] = useState(opened.entry);
  const [generation, setGeneration] = useState(0);
  const [openingStock, setOpeningStock] = useState(0);
  const { file, sources } = saved;
  const isNew = saved.entry.handle === '';
  const isUnsaved = !isSame(entry, saved.entry);
  const freshSkus = variantsWithNewOptions(isNew ? null : saved.entry, entry).map(({ sku }) => sku);
  /** The form's current values, for a save in progress to see what has been typed since it began. */
  const typed = useRef(entry);
  useEffect(() => void (typed.current = entry));
  /**
   * The new product as first sent, kept unless the server refused it. If the reply was lost, the product may
   * exist already, so the next save sends this same product again before it sends any later edits.
   */
  const unanswered = useRef<ProductJson>(null);
  useLeaveWarning(isUnsaved);

  function replace(next: CatalogueEntry): void {
    setEntry(next);
    setGeneration((count) => count + 1);
  }

  async function create(product: ProductJson): Promise<Editable> {
    unanswered.current = product;
    return send(() => admin.products.$post({ json: { product } })).catch((error: unknown) => {
      if (asApiError(error).isRefusal) unanswered.current = null;
      throw error;
    });
  }

  async function store(mailsNewDate: boolean): Promise<Editable> {
    const variants = entry.variants.map((variant) => (isNew ? { ...variant, stock: openingStock } : variant));
    const product = toProductInFile({
      ...entry,
      handle: entry.handle || slugOf(entry.name) || 'product',
      variants,
    });
    const first = unanswered.current ?? product;
    const base = isNew ? await create(first) : saved;
    if (isNew && isSame(first, product)) return base;
    const { id } = base.entry;
    const units = Object.fromEntries(freshSkus.map((sku) => [sku, openingStock]));
    return send(() =>
      productApi.$put({
        param: { id: String(id) },
        json: { product: { ...product, id }, revision: base.revision, units, mailsNewDate },
      }),
    );
  }

  async function save({ hasChanged, value }: Submission): Promise<void> {
    try {
      const next = await saveChange(store(value('mailsNewDate') !== ''));
      setSaved(next);
      if (isNew) moveScreen(screen.key, adminPaths.product(next.entry.id));
      if (typed.current === entry && !hasChanged()) replace(next.entry);
      else setEntry(mergeEntries(entry, typed.current, next.entry, newSku));
      toast('Product saved', isNew ? 'It is listed once its page has been published.' : '');
    } catch (error) {
      if (asApiError(error).body.code === 'product_changed') await mergeWithLatest();
      throw error;
    }
  }

  /** After an edit conflict, loads the colleague's version and applies this form's edits on top of it. */
  async function mergeWithLatest(): Promise<void> {
    const latest = await client.query(queries.product(String(entry.id), screen.key));
    setSaved(latest);
    replace(mergeEntries(saved.entry, typed.current, latest.entry, newSku));
  }

  return {
    entry,
    file,
    sources,
    history: saved.history,
    savedId: isNew ? null : saved.entry.id,
    largeMoves: largePriceMoves(saved.entry, entry),
    generation,
    openingStock,
    setOpeningStock,
    save,
    change: (change) =>
      setEntry((current) => (typeof change === 'function' ? change(current) : { ...current, ...change })),
    overrides: (fields) => file !== null && fields.some((field) => !isSame(entry[field], file[field])),
    revert: (fields) => file && replace({ ...entry, ...pick(file, fields) }),
  };
}
