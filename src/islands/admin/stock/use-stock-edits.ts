import { useState } from 'react';
import { api, asApiError, send } from '../../../client/api.ts';
import { toast, toastError } from '../../../client/toast.ts';
import { ONE_SIZE } from '../../../domain/catalogue/sizes.ts';
import type { ShelfCount } from '../../../domain/stock/shelf-counts.ts';
import type { ProductInventory } from '../../../server/stock/inventory.ts';
import { pagesChanged } from '../parts/saves.ts';
import { useLeaveWarning } from '../parts/use-leave-warning.ts';

export interface Edit {
  /** As typed, so that a field can be emptied on the way to another number. */
  text: string;
  /** The count that staff were looking at. The save is refused if it has changed. */
  seen: number;
  /** What they had seen before a conflict showed them `seen`. */
  was?: number;
}

export interface StockEdits {
  editOf(sku: string): Edit | undefined;
  isEdited(product: ProductInventory): boolean;
  edit(count: ShelfCount, text: string): void;
  save(product: ProductInventory): Promise<void>;
}

export function useStockEdits(onCounts: (productId: number, variants: ShelfCount[]) => void): StockEdits {
  const [edits, setEdits] = useState(new Map<string, Edit>());
  const change = (apply: (draft: Map<string, Edit>) => void): void =>
    setEdits((current) => {
      const draft = new Map(current);
      apply(draft);
      return draft;
    });

  useLeaveWarning(edits.size > 0);

  function edit({ sku, shelf }: ShelfCount, typed: string): void {
    const text = typed && String(Math.max(0, Math.trunc(Number(typed)) || 0));
    change((draft) =>
      text === String(shelf) ? draft.delete(sku) : draft.set(sku, { seen: shelf, ...draft.get(sku), text }),
    );
  }

  async function save({ id, variants }: ProductInventory): Promise<void> {
    const recounts = variants.flatMap(({ sku, size, color }) => {
      const { text, seen } = edits.get(sku) ?? {};
      const key = size ?? ONE_SIZE;
      return seen === undefined
        ? []
        : { color, inventory: { [key]: Number(text) }, expected: { [key]: seen } };
    });
    try {
      const saved = await send(
        api.admin.products[':id'].recounts.$post({ param: { id: String(id) }, json: { recounts } }),
      );
      onCounts(id, saved.variants);
      change((draft) => variants.forEach(({ sku }) => draft.delete(sku)));
      pagesChanged();
      toast('Inventory updated');
    } catch (cause) {
      const error = asApiError(cause);
      if (error.status !== 409) return toastError('Error', 'Failed to update inventory');
      // A conflict's reply carries today's counts.
      showConflict(id, error.body.variants as ShelfCount[]);
      toastError('Not saved', `${error.sentence} Check the numbers and save again.`);
    }
  }

  function showConflict(productId: number, today: ShelfCount[]): void {
    onCounts(productId, today);
    change((draft) => {
      for (const { sku, shelf } of today) {
        const old = draft.get(sku);
        if (old && old.seen !== shelf) draft.set(sku, { ...old, seen: shelf, was: old.seen });
      }
    });
  }

  return {
    editOf: (sku) => edits.get(sku),
    isEdited: ({ variants }) => variants.some(({ sku }) => edits.has(sku)),
    edit,
    save,
  };
}
