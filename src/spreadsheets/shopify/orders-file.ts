import type { OrderToImport } from '../../domain/imports/import.schema.ts';
import { IMPORT_LIMITS, MAX_LENGTHS } from '../../domain/imports/limits.ts';
import { sum, type Cents } from '../../domain/money.ts';
import { refuseCell, type Cell, type ColumnNames, type Row } from '../table/columns.ts';
import { readDay, type DayOrder } from '../table/days.ts';
import { findDecimalMark, readMoney, readWholeNumber, type DecimalMark } from '../table/numbers.ts';
import type { LeftOutRow } from '../table/table.ts';
import { Unreadable } from '../table/unreadable.ts';
import { readChoice, readCode, readLiteral, readYesNo } from '../table/words.ts';
import type { TableFile } from '../table/workbook.ts';
import {
  checkCurrency,
  checkRecordCount,
  cutLine,
  cutText,
  EMAIL_COLUMN,
  hasDate,
  readAddress,
  readEmail,
  readExport,
  refuseBlank,
  settleDayOrder,
  tryReading,
} from './export-file.ts';

const COLUMNS = {
  number: ['Name', 'Order Name', 'Order Number', 'Order'],
  email: EMAIL_COLUMN,
  phone: ['Phone'],
  payment: ['Financial Status', 'Payment Status'],
  fulfilment: ['Fulfillment Status', 'Fulfilment Status'],
  createdAt: ['Created at'],
  paidAt: ['Paid at'],
  fulfilledAt: ['Fulfilled at'],
  cancelledAt: ['Cancelled at', 'Canceled at'],
  currency: ['Currency'],
  subtotal: ['Subtotal'],
  shipping: ['Shipping'],
  tax: ['Taxes', 'Tax'],
  total: ['Total'],
  discount: ['Discount Amount'],
  discountCode: ['Discount Code'],
  refunded: ['Refunded Amount'],
  note: ['Notes', 'Note'],
  lineQuantity: ['Lineitem quantity'],
  lineName: ['Lineitem name'],
  linePrice: ['Lineitem price'],
  lineSku: ['Lineitem sku'],
  lineNeedsShipping: ['Lineitem requires shipping'],
  lineFulfilment: ['Lineitem fulfillment status'],
  'shipping name': ['Shipping Name'],
  'shipping company': ['Shipping Company'],
  'shipping line1': ['Shipping Address1', 'Shipping Street'],
  'shipping line2': ['Shipping Address2'],
  'shipping city': ['Shipping City'],
  'shipping state': ['Shipping Province', 'Shipping Province Name'],
  'shipping postcode': ['Shipping Zip'],
  'shipping country': ['Shipping Country'],
  'shipping phone': ['Shipping Phone'],
  'billing name': ['Billing Name'],
  'billing company': ['Billing Company'],
  'billing line1': ['Billing Address1', 'Billing Street'],
  'billing line2': ['Billing Address2'],
  'billing city': ['Billing City'],
  'billing state': ['Billing Province', 'Billing Province Name'],
  'billing postcode': ['Billing Zip'],
  'billing country': ['Billing Country'],
  'billing phone': ['Billing Phone'],
} as const satisfies ColumnNames<string>;

const PAID = ['paid', 'partially_paid', 'partially_refunded', 'refunded'];
const NOT_PAID = ['pending', 'authorized', 'unpaid', 'due', 'voided', 'expired'];
/** The fulfilment statuses, of an order or a line, that leave nothing to ship. */
const NOTHING_TO_SHIP = ['fulfilled', 'restocked', 'not_eligible'];
const MAX_QUANTITY = 999_999;

type Cells = Row<keyof typeof COLUMNS>;
type Line = OrderToImport['lines'][number];
type OrderRow = OrderToImport & { row: number };

/** How one file writes its dates and amounts. */
interface Notation {
  dayOrder: DayOrder;
  mark: DecimalMark;
}

export interface OrdersFile {
  /** Each order once. Its `row` is the one that holds its total. */
  orders: OrderRow[];
  leftOut: LeftOutRow[];
}

/**
 * Reads Shopify's orders export, which has a row for each line of an order. The rows may be in any order, and may
 * come from overlapping exports. An order with a bad row is left out whole. Throws Unreadable for a problem with
 * the whole file, such as its currency.
 */
export function readOrdersFile(upload: TableFile): OrdersFile {
  const rows = readExport(upload, 'orders', COLUMNS, [
    'number',
    'createdAt',
    'payment',
    'fulfilment',
    'total',
    'lineQuantity',
    'lineName',
    'linePrice',
  ]);
  const column = (field: keyof typeof COLUMNS): Cell[] =>
    rows.map((cell) => cell(field)).filter(({ text }) => text);
  const amounts = [...column('total'), ...column('linePrice')];
  checkCurrency(column('currency'), amounts);

  // A row with no order number is a group of its own.
  const groups = Map.groupBy(rows, (cell) => numberIn(cell) || cell('number').row);
  checkRecordCount(groups.size, 'orders');
  const notation = {
    dayOrder: settleDayOrder(column('createdAt'), [
      ...column('paidAt'),
      ...column('fulfilledAt'),
      ...column('cancelledAt'),
    ]),
    mark: findDecimalMark(amounts),
  };

  const file: OrdersFile = { orders: [], leftOut: [] };
  for (const [first, ...others] of groups.values()) {
    if (!first) continue;
    const order = tryReading(() => readOrder([first, ...others], notation));
    if (order instanceof Unreadable) {
      const label = cutLine(numberIn(first), 60) || 'No order number';
      file.leftOut.push({ row: first('number').row, label, reason: order.message });
    } else file.orders.push(order);
  }
  return file;
}

function numberIn(cell: Cells): string {
  return cutLine(readCode(cell('number')), Infinity);
}

/** Reads one order from all the rows that have its number. */
function readOrder(rows: readonly [Cells, ...Cells[]], notation: Notation): OrderRow {
  const [first] = rows;
  const number = numberIn(first) || refuseBlank(first('number'));
  if (number.length > MAX_LENGTHS.reference)
    refuseCell(first('number'), `is over ${MAX_LENGTHS.reference} characters`);

  // In one export, Shopify fills in order-level fields, such as the total, on only one of the order's rows. So
  // each row that has them marks a separate copy of the order, from a different export.
  const copies = rows
    .filter((cell) => cell('total').text || cell('payment').text)
    .map((cell) => ({ cell, fields: readOrderFields(cell, notation) }));
  const [newest] = copies.toSorted((a, b) => compareProgress(b.fields, a.fields));
  if (!newest)
    return refuseCell(first('total'), "is blank, and none of the order's other rows has its total");
  const { cell, fields } = newest;

  const refuseCopy = (other: Cell): never =>
    refuseCell(other, `differs from the same order in row ${fields.row}. Keep only the newer export's rows`);
  for (const copy of copies) {
    if (copy.fields.total !== fields.total) refuseCopy(copy.cell('total'));
    if (copy.fields.day !== fields.day) refuseCopy(copy.cell('createdAt'));
  }

  const { lines, isInEveryCopy } = readLines(
    [cell, ...rows.filter((other) => other !== cell)],
    copies.length,
    notation.mark,
  );
  if (!isInEveryCopy && !addUpToSubtotal(lines, cell, notation.mark))
    refuseCell(
      cell('number'),
      "is in the file twice, with different lines. Keep only the newer export's rows",
    );
  if (lines.length > IMPORT_LIMITS.linesPerOrder)
    refuseCell(cell('number'), `has over ${IMPORT_LIMITS.linesPerOrder} lines`);

  return { ...fields, number, lines, isUnshipped: fields.isUnshipped && rows.some(isLineUnshipped) };
}

type OrderFields = Omit<OrderRow, 'number' | 'lines'>;

function readOrderFields(cell: Cells, { dayOrder, mark }: Notation): OrderFields {
  const amount = (field: keyof typeof COLUMNS): Cents | null => readMoney(cell(field), mark);
  const total = amount('total') ?? refuseBlank(cell('total'));
  const payment =
    readChoice({ ...cell('payment'), text: statusIn(cell('payment')) }, [...PAID, ...NOT_PAID]) ??
    (total === 0 ? 'paid' : refuseBlank(cell('payment')));
  const refunded = amount('refunded') ?? (payment === 'refunded' ? total : 0);
  const isRefundedInFull = payment === 'refunded' || (refunded > 0 && refunded >= total);
  const isCancelled = hasDate(cell('cancelledAt'));
  // An order that was picked up, or had nothing to ship, has only a billing address.
  const side = cell('shipping line1').text || cell('shipping city').text ? 'shipping' : 'billing';
  return {
    row: cell('number').row,
    day: readDay(cell('createdAt'), dayOrder) ?? refuseBlank(cell('createdAt')),
    email: readEmail(cell('email')),
    name: cutLine(cell('shipping name').text || cell('billing name').text, MAX_LENGTHS.name),
    address: readAddress((part) => cell(`${side} ${part}`), cell('phone')),
    isPaid: PAID.includes(payment),
    isCancelled,
    isUnshipped: !isCancelled && !isRefundedInFull && !NOTHING_TO_SHIP.includes(statusIn(cell('fulfilment'))),
    discount: amount('discount') ?? 0,
    discountCode: cutLine(readLiteral(cell('discountCode')), MAX_LENGTHS.line),
    shipping: amount('shipping') ?? 0,
    tax: amount('tax') ?? 0,
    total,
    refunded,
    note: cutText(cell('note').text, MAX_LENGTHS.note),
  };
}

/** A status as Shopify's files spell it: "Partially refunded" becomes "partially_refunded". */
function statusIn({ text }: Cell): string {
  return text.toLowerCase().replace(/[\s-]+/g, '_');
}

/**
 * Positive if `a` is a later state of an order than `b`. A file does not say when it was exported, but a refund,
 * a cancellation, a payment and a shipment each come after the state without them.
 */
function compareProgress(a: OrderFields, b: OrderFields): number {
  return (
    a.refunded - b.refunded ||
    Number(a.isCancelled) - Number(b.isCancelled) ||
    Number(a.isPaid) - Number(b.isPaid) ||
    Number(b.isUnshipped) - Number(a.isUnshipped)
  );
}

/**
 * Reads the lines of an order that is in the file `copies` times. One order can have two identical lines, so
 * repeats are divided by `copies`, and not simply dropped. The first row's line stays first, and the others are
 * sorted, so that sorting the file's rows changes nothing.
 */
function readLines(
  rows: readonly Cells[],
  copies: number,
  mark: DecimalMark,
): { lines: Line[]; isInEveryCopy: boolean } {
  const repeats = [
    ...Map.groupBy(
      rows.map((cell) => readLine(cell, mark)),
      (line) => JSON.stringify(line),
    ),
  ];
  const sorted = [...repeats.slice(0, 1), ...repeats.slice(1).sort(([a], [b]) => (a < b ? -1 : 1))];
  return {
    lines: sorted.flatMap(([, same]) => same.slice(0, Math.ceil(same.length / copies))),
    isInEveryCopy: repeats.every(([, same]) => same.length % copies === 0),
  };
}

function readLine(cell: Cells, mark: DecimalMark): Line {
  const quantity = readWholeNumber(cell('lineQuantity'), mark) ?? refuseBlank(cell('lineQuantity'));
  if (quantity < 0 || quantity > MAX_QUANTITY)
    refuseCell(cell('lineQuantity'), `is not a quantity from 0 to ${MAX_QUANTITY}`);
  return {
    name: cutLine(cell('lineName').text, MAX_LENGTHS.line),
    sku: cutLine(readLiteral(cell('lineSku')), MAX_LENGTHS.reference),
    quantity,
    unitPrice: readMoney(cell('linePrice'), mark) ?? refuseBlank(cell('linePrice')),
  };
}

/** Whether the lines come to the order's subtotal, taken either before or after its discount. */
function addUpToSubtotal(lines: readonly Line[], cell: Cells, mark: DecimalMark): boolean {
  const subtotal = readMoney(cell('subtotal'), mark);
  const discount = readMoney(cell('discount'), mark) ?? 0;
  const value = sum(lines.map(({ quantity, unitPrice }) => quantity * unitPrice));
  return subtotal === value || subtotal === value - discount;
}

function isLineUnshipped(cell: Cells): boolean {
  return (
    !NOTHING_TO_SHIP.includes(statusIn(cell('lineFulfilment'))) &&
    readYesNo(cell('lineNeedsShipping')) !== false
  );
}
