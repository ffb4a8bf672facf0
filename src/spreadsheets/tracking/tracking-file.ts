import { whyRowIsInvalid, MAX_SHIPMENTS, type TrackingRow } from '../../domain/fulfilment/batch.ts';
import { hasColumn, mapColumns, type ColumnNames } from '../table/columns.ts';
import { readTable, type LeftOutRow } from '../table/table.ts';
import { Unreadable } from '../table/unreadable.ts';
import { readCode } from '../table/words.ts';
import type { TableFile } from '../table/workbook.ts';

const COLUMNS = {
  number: ['Order ID', 'Order Number', 'Order No', 'Order No.', 'Order #', 'Order - Number'],
  email: ['Email', 'E-mail', 'Email Address', 'Customer Email', 'Recipient Email'],
  trackingNumber: [
    'Tracking Number',
    'Tracking No',
    'Tracking No.',
    'Tracking #',
    'Tracking Code',
    'Tracking ID',
    'Shipment - Tracking Number',
  ],
  carrier: ['Carrier', 'Shipping Carrier', 'Tracking Company', 'Carrier Name', 'Shipment - Carrier'],
  status: ['Status', 'Label Status', 'Shipment - Status'],
} as const satisfies ColumnNames<string>;

/**
 * Vaguer headings, used only if the file has none of those in COLUMNS, since they may mean something else.
 */
const FALLBACK_COLUMNS = { number: ['Order', 'Number', 'Reference'], trackingNumber: ['Tracking'] } as const;

const VOIDED = /void|refund|cancel/i;

export interface TrackingFileRows {
  /** The rows that look valid. The server has yet to check them against the orders. */
  rows: (TrackingRow & { row: number })[];
  leftOut: LeftOutRow[];
}

/** Reads a shipping-label service's export. Throws Unreadable if the file is invalid or ambiguous. */
export function readTrackingFile(upload: TableFile): TrackingFileRows {
  const table = readTable(
    upload,
    (cells) =>
      cells.length > 1 && hasColumn(cells, [...COLUMNS.trackingNumber, ...FALLBACK_COLUMNS.trackingNumber]),
  );
  if (!table) {
    throw new Unreadable(
      'This file has no column named "Tracking Number". Upload the shipments that your label service exports.',
    );
  }
  const namesOf = (field: keyof typeof FALLBACK_COLUMNS): readonly [string, ...string[]] => {
    const fallback = FALLBACK_COLUMNS[field].find((name) => hasColumn(table.header, [name]));
    return fallback && !hasColumn(table.header, COLUMNS[field]) ? [fallback] : COLUMNS[field];
  };
  const names = { ...COLUMNS, number: namesOf('number'), trackingNumber: namesOf('trackingNumber') };
  const isByEmail = !hasColumn(table.header, names.number) && hasColumn(table.header, COLUMNS.email);
  // Use only one e-mail heading, since `mapColumns` rejects a file in which several columns match one field. A
  // file with an order number column may well have several e-mail columns, and does not need any of them.
  const email = COLUMNS.email.find((name) => hasColumn(table.header, [name])) ?? COLUMNS.email[0];
  const { rows } = mapColumns(table, { ...names, email: [email] }, [
    isByEmail ? 'email' : 'number',
    'trackingNumber',
  ]);
  if (rows.length === 0) throw new Unreadable('The file has column names but no shipments.');
  if (rows.length > MAX_SHIPMENTS)
    throw new Unreadable(
      `The file has ${rows.length} shipments, and one upload takes ${MAX_SHIPMENTS}. Export fewer days.`,
    );

  const checked = rows.map((cell) => {
    const shipment = {
      number: readCode(cell('number')).slice(0, 200),
      trackingNumber: readCode(cell('trackingNumber')).slice(0, 200),
      carrier: cell('carrier').text.slice(0, 100),
      ...(!cell('number').text && cell('email').text && { email: cell('email').text.slice(0, 254) }),
    };
    const reason = VOIDED.test(cell('status').text)
      ? 'Its label was voided or refunded.'
      : whyRowIsInvalid(shipment);
    return { ...shipment, row: cell('number').row, reason };
  });
  return {
    rows: checked.filter(({ reason }) => !reason).map(({ reason, ...row }) => row),
    leftOut: checked.flatMap(({ row, number, email, reason }) =>
      reason ? { row, label: number || email || 'No order', reason } : [],
    ),
  };
}
