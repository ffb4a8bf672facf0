import { useRef, useState } from 'react';
import { admin } from '../../../client/admin-api.ts';
import { asApiError, send } from '../../../client/api.ts';
import { CHANGES_PER_SAVE } from '../../../domain/stock/count-change.ts';
import type { Basis } from '../../../domain/stock/shelf-counts.ts';
import type { Change, LeftOut, Preview } from '../../../spreadsheets/stock/preview.ts';
import { checkFileSize } from '../../../spreadsheets/table/file-size.ts';
import { Unreadable } from '../../../spreadsheets/table/unreadable.ts';
import { pagesChanged } from '../parts/saves.ts';
import { loadInventory } from './load-inventory.ts';

type Upload =
  | { step: 'idle' | 'reading' }
  | { step: 'failed'; problem: string }
  | { step: 'preview'; name: string; preview: Preview }
  | { step: 'saved'; saved: number; leftOut: LeftOut[] };

export interface StockUpload {
  upload: Upload;
  read(file: File): Promise<void>;
  save(preview: Preview, id: string): Promise<void>;
  cancel(): void;
}

export function useStockUpload(onSaved: () => void): StockUpload {
  const [upload, setUpload] = useState<Upload>({ step: 'idle' });
  const latest = useRef<File>(null);

  async function read(file: File): Promise<void> {
    latest.current = file;
    setUpload({ step: 'reading' });
    const next = await previewOf(file);
    if (latest.current === file) setUpload(next);
  }

  /** Safe to repeat after a failure, under the same `id`. */
  async function save({ basis, changes, leftOut }: Preview, id: string): Promise<void> {
    const refused: LeftOut[] = [];
    try {
      for (let start = 0; start < changes.length; start += CHANGES_PER_SAVE) {
        refused.push(...(await saveBatch(changes.slice(start, start + CHANGES_PER_SAVE), basis, id)));
      }
    } finally {
      pagesChanged();
      onSaved();
    }
    setUpload({ step: 'saved', saved: changes.length - refused.length, leftOut: [...refused, ...leftOut] });
  }

  return { upload, read, save, cancel: () => setUpload({ step: 'idle' }) };
}

async function previewOf(file: File): Promise<Upload> {
  try {
    checkFileSize(file.size);
    const [{ previewStockFile }, bytes, products] = await Promise.all([
      import('../../../spreadsheets/stock/preview.ts'),
      file.arrayBuffer(),
      loadInventory(),
    ]);
    return { step: 'preview', name: file.name, preview: previewStockFile(new Uint8Array(bytes), products) };
  } catch (error) {
    return {
      step: 'failed',
      problem: error instanceof Unreadable ? error.message : asApiError(error).sentence,
    };
  }
}

/** Gives back the changes that the shop refused. */
async function saveBatch(batch: readonly Change[], basis: Basis, id: string): Promise<LeftOut[]> {
  const changes = batch.map(({ sku, expected, count, lastCount }) => ({ sku, expected, count, lastCount }));
  const { refused } = await send(() => admin.inventory.changes.$post({ json: { id, basis, changes } }));
  const reasons = new Map(refused.map(({ sku, reason }) => [sku, reason]));
  return batch.flatMap(({ sku, row, label }) => {
    const reason = reasons.get(sku);
    return reason ? { row, label, reason } : [];
  });
}
