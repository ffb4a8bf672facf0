import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { asApiError, send } from '../../../client/api.ts';
import { toast, toastError } from '../../../client/toast.ts';
import { describeItem } from '../../../domain/catalogue/product.ts';
import { ONE_SIZE } from '../../../domain/catalogue/sizes.ts';
import { shortfallOf } from '../../../domain/stock/count-change.ts';
import { countOn, type ShelfCount } from '../../../domain/stock/shelf-counts.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { useLeaveWarning } from '../navigation/use-screen.ts';

export interface Edit {
  /** The count as typed. It is text so that the field can be empty while staff type another number. */
  text: string;
  /**
   * The on-hand count that staff saw when they began typing. The server refuses the save if the count has
   * changed.
   */
  seen: number;
  /** After a conflict, the count that staff saw at first. `seen` then holds the server's newer count. */
  was?: number;
}

export interface StockEdits {
  editOf(sku: string): Edit | undefined;
  isEdited(product: ProductInventory): boolean;
  edit(count: ShelfCount, text: string): void;
  save(product: ProductInventory, idempotencyKey: string): Promise<void>;
}

export function useStockEdits(): StockEdits {
  const client = useQueryClient();
  const saveChange = useSave();
  const [edits, setEdits] = useState(new Map<string, Edit>());
  const change = (apply: (draft: Map<string, Edit>) => void): void =>
    setEdits((current) => {
      const draft = new Map(current);
      apply(draft);
      return draft;
    });

  useLeaveWarning(edits.size > 0);

  function edit(count: ShelfCount, typed: string): void {
    const { sku, onHand } = onHandOf(count);
    const text = typed && String(Math.max(0, Math.trunc(Number(typed)) || 0));
    change((draft) =>
      text === String(onHand) ? draft.delete(sku) : draft.set(sku, { seen: onHand, ...draft.get(sku), text }),
    );
  }

  async function save({ id, name, variants }: ProductInventory, idempotencyKey: string): Promise<void> {
    const recounts = variants.flatMap(({ sku, size, color }) => {
      const { text, seen } = edits.get(sku) ?? {};
      const key = size ?? ONE_SIZE;
      return seen === undefined
        ? []
        : { color, inventory: { [key]: Number(text) }, expected: { [key]: seen } };
    });
    try {
      const saved = await saveChange(
        send(() =>
          admin.products[':id'].recounts.$post({
            param: { id: String(id) },
            json: { id: idempotencyKey, basis: 'onHand', recounts },
          }),
        ),
        (_, reply) => cacheCounts(id, reply.variants),
      );
      change((draft) => {
        for (const { sku, onHand } of saved.variants.map(onHandOf)) {
          const text = draft.get(sku)?.text;
          // A count that was typed while the save was in flight stays as an unsaved edit.
          if (text === undefined || text === edits.get(sku)?.text) draft.delete(sku);
          else draft.set(sku, { text, seen: onHand });
        }
      });
      const shortfalls = saved.variants.flatMap((count) => {
        const shortfall = edits.has(count.sku) && shortfallOf(Number(edits.get(count.sku)?.text), count);
        return shortfall ? `${describeItem({ ...count, name })}: ${shortfall}.` : [];
      });
      if (shortfalls.length > 0) toastError('Saved, and taken off sale', shortfalls.join(' '));
      else toast('Inventory updated');
    } catch (cause) {
      const error = asApiError(cause);
      // A 409 reply carries the product's current counts.
      if (error.status === 409) showConflict(id, error.body.variants as ShelfCount[]);
      throw error;
    }
  }

  function cacheCounts(productId: number, variants: ShelfCount[]): void {
    client.setQueryData(queries.inventory.queryKey, (products) =>
      products?.map((product) => (product.id === productId ? { ...product, variants } : product)),
    );
  }

  function showConflict(productId: number, today: ShelfCount[]): void {
    cacheCounts(productId, today);
    change((draft) => {
      for (const { sku, onHand } of today.map(onHandOf)) {
        const old = draft.get(sku);
        if (old && old.seen !== onHand) draft.set(sku, { ...old, seen: onHand, was: old.seen });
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

function onHandOf(count: ShelfCount): { sku: string; onHand: number } {
  return { sku: count.sku, onHand: countOn('onHand', count) };
}
