import { useState } from 'react';
import { api, asApiError, send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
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
  save(product: ProductInventory, changeId: string): Promise<void>;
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

  async function save({ id, variants }: ProductInventory, changeId: string): Promise<void> {
    const recounts = variants.flatMap(({ sku, size, color }) => {
      const { text, seen } = edits.get(sku) ?? {};
      const key = size ?? ONE_SIZE;
      return seen === undefined
        ? []
        : { color, inventory: { [key]: Number(text) }, expected: { [key]: seen } };
    });
    try {
      const saved = await send(() =>
        api.admin.products[':id'].recounts.$post({
          param: { id: String(id) },
          json: { id: changeId, recounts },
        }),
      );
      onCounts(id, saved.variants);
      change((draft) => {
        for (const { sku, shelf } of saved.variants) {
          const text = draft.get(sku)?.text;
          // What was typed while the save was on its way is still to be saved.
          if (text === undefined || text === edits.get(sku)?.text) draft.delete(sku);
          else draft.set(sku, { text, seen: shelf });
        }
      });
      pagesChanged();
      toast('Inventory updated');
    } catch (cause) {
      const error = asApiError(cause);
      // A conflict's reply carries today's counts.
      if (error.status === 409) showConflict(id, error.body.variants as ShelfCount[]);
      throw error;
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
