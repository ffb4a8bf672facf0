import { pick } from '../../pick.ts';
import { isSame } from '../../same.ts';
import type { CatalogueEntry } from '../product.schema.ts';
import type { EditedProduct } from './bulk-edit.ts';
import { changedFields } from './edit-sets.ts';
import type { ProductChange, SeenProduct } from './product-change.ts';

/** The fields of one product that a bulk action changed, as they were before it and after it. */
export interface UndoRecord {
  id: number;
  name: string;
  before: Partial<CatalogueEntry>;
  after: Partial<CatalogueEntry>;
}

export function undoRecordOf({ entry, after }: EditedProduct): UndoRecord {
  const fields = changedFields(entry, after);
  return { id: entry.id, name: entry.name, before: pick(entry, fields), after: pick(after, fields) };
}

/**
 * The changes that put back the fields that a bulk action changed. A product is skipped if somebody has since changed one
 * of those same fields, or removed it. Changes to its other fields are kept.
 */
export function planUndo(
  records: readonly UndoRecord[],
  current: readonly SeenProduct[],
): { changes: ProductChange[]; skipped: string[] } {
  const byId = new Map(current.map((product) => [product.entry.id, product]));
  const changes: ProductChange[] = [];
  const skipped: string[] = [];
  for (const { id, name, before, after } of records) {
    const product = byId.get(id);
    if (product && hasFields(product, after))
      changes.push({ id, revision: product.revision, fields: before });
    else if (!product || !hasFields(product, before)) skipped.push(name);
  }
  return { changes, skipped };
}

function hasFields({ entry }: SeenProduct, fields: Partial<CatalogueEntry>): boolean {
  return isSame({ ...entry, ...fields }, entry);
}
