import type { Catalogue } from '../../../domain/catalogue/catalogue.schema.ts';
import { FIRST_STAFF_ID } from '../../../domain/catalogue/limits.ts';
import type { CatalogueEntry } from '../../../domain/catalogue/product.schema.ts';
import { Unreadable } from '../../table/unreadable.ts';
import type { DraftProduct } from '../draft.ts';
import type { NoteLog } from '../notes.ts';
import { categoryChooser } from './categories.ts';
import { describeChanges } from './changes.ts';
import { mergeTags, withoutProducts } from './collections.ts';
import type { IsDownloadOf } from './pictures.ts';
import { mergeProduct, type MergeContext } from './product.ts';
import { skuIssuer } from './skus.ts';

/** The data that an import reads and rewrites. */
export interface Records {
  catalogue: Catalogue;
  /**
   * The SKUs of removed variants. They are never reused, because the shop may still hold stock under them.
   */
  retiredSkus: string[];
}

export interface MergeOptions {
  /** Whether to remove the products that are not in the imported file, or a test of which of those to remove. */
  replace: boolean | ((product: CatalogueEntry) => boolean);
  /** The tags to make collections of, or true for all. */
  tags?: readonly string[] | boolean | undefined;
  isDownloadOf?: IsDownloadOf;
  /** Set when importing into a running shop. Absent when importing into content/products.json. */
  live?: {
    /** The id to give the first new product. A running shop numbers them like products created in the admin. */
    nextId: number;
    /** The SKUs for which the shop already holds a stock count. The file's stock is ignored for these. */
    countedSkus: ReadonlySet<string>;
  };
}

/**
 * Merges imported products into the catalogue, matching by handle. Existing products keep their positions,
 * and new ones are appended in the file's order.
 */
export function mergeDrafts(
  before: Records,
  drafts: readonly DraftProduct[],
  options: MergeOptions,
  noteLog: NoteLog,
): Records {
  const { replace, tags } = options;
  const mayRemove = typeof replace === 'function' ? replace : () => replace;
  const handles = new Set(drafts.map(({ handle }) => handle));
  const removed = before.catalogue.products.filter(
    (product) => mayRemove(product) && !handles.has(keyOf(product)),
  );
  for (const { handle } of removed) noteLog.about(handle)('removed', 'not in the file');

  const kept = before.catalogue.products.filter((product) => !removed.includes(product));
  const byHandle = new Map(kept.map((product) => [keyOf(product), product]));
  const byId = new Map(kept.map((product) => [product.id, product]));
  const context = createMergeContext(before, kept, drafts, options);

  for (const draft of drafts) {
    const note = noteLog.about(draft.handle);
    const current = byHandle.get(draft.handle);
    const product = mergeProduct(draft, current, context, note);
    byId.set(product.id, product);
    if (current) for (const change of describeChanges(current, product)) note('changed', change);
    else note('added', product.category);
  }

  const products = [...byId.values()];
  const skusInUse = new Set(skusOf(products));
  const collections = withoutProducts(before.catalogue.collections, removed);
  return {
    catalogue: {
      ...before.catalogue,
      collections: tags
        ? mergeTags(
            collections,
            drafts.map((draft) => ({ ...draft, handle: byHandle.get(draft.handle)?.handle ?? draft.handle })),
            tags,
            noteLog,
          )
        : collections,
      retiredId: highestId(removed, before.catalogue.retiredId),
      products,
    },
    retiredSkus: skusEverUsed(before).filter((sku) => !skusInUse.has(sku)),
  };
}

function createMergeContext(
  before: Records,
  kept: CatalogueEntry[],
  drafts: readonly DraftProduct[],
  { live, isDownloadOf }: MergeOptions,
): MergeContext {
  let lastId = live ? live.nextId - 1 : highestId(before.catalogue.products, before.catalogue.retiredId);
  const variantsInFile = drafts.flatMap(({ variants }) => variants);
  return {
    issueId() {
      if (++lastId < FIRST_STAFF_ID || live) return lastId;
      throw new Unreadable(
        `The next id would be ${lastId}, but ids from ${FIRST_STAFF_ID} are for products made in /admin.`,
      );
    },
    issueSku: skuIssuer(skusEverUsed(before), variantsInFile),
    chooseCategory: categoryChooser(kept.map(({ category }) => category)),
    countedSkus: live?.countedSkus ?? new Set(),
    isDownloadOf,
  };
}

function keyOf({ handle }: CatalogueEntry): string {
  return handle.toLowerCase();
}

function highestId(products: readonly CatalogueEntry[], atLeast: number): number {
  return products.reduce(
    (highest, { id }) => (id < FIRST_STAFF_ID ? Math.max(highest, id) : highest),
    atLeast,
  );
}

function skusEverUsed({ catalogue, retiredSkus }: Records): string[] {
  return [...new Set([...retiredSkus, ...skusOf(catalogue.products)])];
}

function skusOf(products: readonly CatalogueEntry[]): string[] {
  return products.flatMap(({ variants }) => variants.map(({ sku }) => sku));
}
