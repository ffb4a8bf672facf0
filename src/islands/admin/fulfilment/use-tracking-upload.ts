import { useRef, useState } from 'react';
import { admin } from '../../../client/admin-api.ts';
import { asApiError, send } from '../../../client/api.ts';
import { checkFileSize } from '../../../spreadsheets/table/file-size.ts';
import { Unreadable } from '../../../spreadsheets/table/unreadable.ts';
import type { TrackingFileRows } from '../../../spreadsheets/tracking/tracking-file.ts';
import type { LeftOutRow } from '../parts/FileRows.tsx';

/** So that each request ends well within a function's time, however slow storage is. */
const ROWS_PER_SAVE = 50;

type Rows = TrackingFileRows['rows'];

export interface Verdicts {
  toShip: Rows;
  unchanged: number;
  leftOut: LeftOutRow[];
}

type Upload =
  | { step: 'idle' | 'reading' }
  | { step: 'failed'; problem: string }
  | ({ step: 'preview' | 'saved'; name: string } & Verdicts);

export interface TrackingUpload {
  upload: Upload;
  read(file: File): Promise<void>;
  /** Safe to repeat after a failure. */
  save(): Promise<void>;
  cancel(): void;
}

export function useTrackingUpload(onSaved: () => void): TrackingUpload {
  const [upload, setUpload] = useState<Upload>({ step: 'idle' });
  const latest = useRef<File>(null);

  return {
    upload,
    cancel: () => setUpload({ step: 'idle' }),
    async read(file) {
      latest.current = file;
      setUpload({ step: 'reading' });
      const next = await previewOf(file);
      if (latest.current === file) setUpload(next);
    },
    async save() {
      if (upload.step !== 'preview') return;
      const { leftOut } = await ask(upload.toShip, false).finally(onSaved);
      // One that is unchanged now was saved by a try whose answer was lost.
      const toShip = upload.toShip.filter(({ row }) => !leftOut.some((each) => each.row === row));
      setUpload({ ...upload, step: 'saved', toShip, leftOut: [...leftOut, ...upload.leftOut] });
    },
  };
}

async function previewOf(file: File): Promise<Upload> {
  try {
    checkFileSize(file.size);
    const [{ readTrackingFile }, bytes] = await Promise.all([
      import('../../../spreadsheets/tracking/tracking-file.ts'),
      file.arrayBuffer(),
    ]);
    const { rows, leftOut } = readTrackingFile(new Uint8Array(bytes));
    const verdicts = await ask(rows, true);
    return {
      ...verdicts,
      step: 'preview',
      name: file.name,
      leftOut: [...leftOut, ...verdicts.leftOut].sort((a, b) => a.row - b.row),
    };
  } catch (error) {
    return {
      step: 'failed',
      problem: error instanceof Unreadable ? error.message : asApiError(error).sentence,
    };
  }
}

async function ask(rows: Rows, preview: boolean): Promise<Verdicts> {
  const verdicts: Verdicts = { toShip: [], unchanged: 0, leftOut: [] };
  // A preview has them all at once, so that the shop sees an order that is in the file twice.
  const atOnce = preview ? rows.length : ROWS_PER_SAVE;
  for (let start = 0; start < rows.length; start += atOnce) {
    const shipments = rows.slice(start, start + atOnce);
    const { saved, unchanged, refused } = await send(() =>
      admin.shipments.$post({ json: { shipments, preview } }),
    );
    const rowOf = ({ index }: { index: number }): number => shipments[index]?.row ?? 0;
    verdicts.toShip.push(...saved.map(({ index, ...shipment }) => ({ ...shipment, row: rowOf({ index }) })));
    verdicts.unchanged += unchanged.length;
    verdicts.leftOut.push(
      ...refused.map((each) => ({ row: rowOf(each), label: each.number, reason: each.reason })),
    );
  }
  return verdicts;
}
