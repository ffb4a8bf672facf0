import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { MAX_SHIPMENTS } from '../../../domain/fulfilment/batch.ts';
import { inChunks } from '../../../domain/lists.ts';
import type { LeftOutRow } from '../../../spreadsheets/table/table.ts';
import type { TrackingFileRows } from '../../../spreadsheets/tracking/tracking-file.ts';
import { useUpload, type Upload } from '../parts/use-upload.ts';

/**
 * The most shipments saved in one request, so that it ends before the function times out even on slow
 * storage.
 */
const ROWS_PER_SAVE = 50;

type Rows = TrackingFileRows['rows'];

export interface Outcome {
  toShip: Rows;
  unchanged: number;
  leftOut: LeftOutRow[];
}

export function useTrackingUpload(): Upload<Outcome> {
  return useUpload(
    async (file) => {
      const { readTrackingFile } = await import('../../../spreadsheets/tracking/tracking-file.ts');
      const { rows, leftOut } = readTrackingFile(file);
      const outcome = await sendShipments(rows, true);
      return { ...outcome, leftOut: [...leftOut, ...outcome.leftOut] };
    },
    async (previewed) => {
      const { leftOut } = await sendShipments(previewed.toShip, false);
      // Rows that the server reports as `unchanged` still count as shipped: an earlier attempt saved them, and
      // that attempt's reply was lost.
      const toShip = previewed.toShip.filter(({ row }) => !leftOut.some((each) => each.row === row));
      return { ...previewed, toShip, leftOut: [...leftOut, ...previewed.leftOut] };
    },
  );
}

async function sendShipments(rows: Rows, preview: boolean): Promise<Outcome> {
  const outcome: Outcome = { toShip: [], unchanged: 0, leftOut: [] };
  // A preview sends all the rows in one request, so that the server can spot an order that is listed twice.
  const atOnce = preview ? MAX_SHIPMENTS : ROWS_PER_SAVE;
  for (const shipments of inChunks(rows, atOnce)) {
    const { saved, unchanged, refused } = await send(() =>
      admin.shipments.$post({ json: { shipments, preview } }),
    );
    const rowOf = ({ index }: { index: number }): number => shipments[index]?.row ?? 0;
    outcome.toShip.push(...saved.map(({ index, ...shipment }) => ({ ...shipment, row: rowOf({ index }) })));
    outcome.unchanged += unchanged.length;
    outcome.leftOut.push(
      ...refused.map((each) => ({
        row: rowOf(each),
        label: each.number || (each.email ?? ''),
        reason: each.reason,
      })),
    );
  }
  return outcome;
}
