import { useQueryClient } from '@tanstack/react-query';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { inChunks } from '../../../domain/lists.ts';
import { CHANGES_PER_SAVE } from '../../../domain/stock/count-change.ts';
import type { CountBasis } from '../../../domain/stock/shelf-counts.ts';
import type { Change, LeftOut, Preview } from '../../../spreadsheets/stock/preview.ts';
import type { TableFile } from '../../../spreadsheets/table/workbook.ts';
import { queries } from '../data/queries.ts';
import { useUpload, type Upload } from '../parts/use-upload.ts';

/**
 * The upload of a stock spreadsheet. After saving, the result's `changes` are those that were made, and the
 * rows that the server refused are added to `leftOut`.
 */
export function useStockUpload(): Upload<Preview> {
  const client = useQueryClient();

  async function previewOf(file: TableFile): Promise<Preview> {
    const [{ previewStockFile }, products] = await Promise.all([
      import('../../../spreadsheets/stock/preview.ts'),
      client.query(queries.inventory),
    ]);
    return previewStockFile(file, products);
  }

  return useUpload(previewOf, async (preview, id) => {
    const refused: LeftOut[] = [];
    for (const [number, batch] of inChunks(preview.changes, CHANGES_PER_SAVE).entries())
      refused.push(...(await saveBatch(batch, preview.basis, `${id}-${number}`)));
    const rows = new Set(refused.map(({ row }) => row));
    return {
      ...preview,
      changes: preview.changes.filter(({ row }) => !rows.has(row)),
      leftOut: [...refused, ...preview.leftOut],
    };
  });
}

/** Saves one batch of stock changes, and returns the rows that the server refused. */
async function saveBatch(batch: readonly Change[], basis: CountBasis, id: string): Promise<LeftOut[]> {
  const changes = batch.map(({ sku, expected, count, lastCount }) => ({ sku, expected, count, lastCount }));
  const { refused } = await send(() => admin.inventory.changes.$post({ json: { id, basis, changes } }));
  const reasons = new Map(refused.map(({ sku, reason }) => [sku, reason]));
  return batch.flatMap(({ sku, row, label }) => {
    const reason = reasons.get(sku);
    return reason ? { row, label, reason } : [];
  });
}
