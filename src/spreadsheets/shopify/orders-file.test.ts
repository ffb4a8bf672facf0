import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { seededRandom } from '../../../tests/support/seeded.ts';
import { csvOf, ORDERS_HEADER, shopifyOrdersCsv } from '../../../tests/support/shopify-orders.ts';
import { importSchema } from '../../domain/imports/import.schema.ts';
import { IMPORT_LIMITS } from '../../domain/imports/limits.ts';
import { sum } from '../../domain/money.ts';
import { openTableFile } from '../table/workbook.ts';
import { readOrdersFile } from './orders-file.ts';

const readText = (text) => readOrdersFile(new TextEncoder().encode(text));
const read = (...rows) => readText(csvOf(ORDERS_HEADER, rows));
const withoutRows = ({ orders }) =>
  orders.map(({ row, ...order }) => order).sort((a, b) => a.number.localeCompare(b.number));

const line = (more = {}) => ({
  Name: '#1001',
  'Created at': '2026-03-04 23:22:49 -0500',
  'Lineitem quantity': '1',
  'Lineitem name': 'Cap',
  'Lineitem price': '19.99',
  'Lineitem sku': 'CAP',
  ...more,
});
const order = (more = {}) =>
  line({
    Email: 'Ada@Example.com',
    'Financial Status': 'paid',
    'Fulfillment Status': 'fulfilled',
    Currency: 'USD',
    Total: '19.99',
    'Shipping Name': 'Ada Alder',
    'Shipping Address1': '1 Elm St',
    'Shipping City': 'Cambridge',
    'Shipping Province': 'MA',
    'Shipping Zip': "'02138",
    'Shipping Country': 'US',
    ...more,
  });
const readOne = (more) => read(order(more)).orders[0];

const SAMPLE = shopifyOrdersCsv({ count: 120, customers: 30, seed: 7 });
const SAMPLE_ROWS = parse(SAMPLE.csv, { columns: true });

test('an order is read from its rows, on the day that the file shows', () => {
  const first = order({
    Shipping: '6.95',
    Taxes: '4.10',
    Total: '1,085.04',
    'Discount Code': 'FIVE',
    'Discount Amount': '5.00',
    'Refunded Amount': '0.29',
    'Shipping Phone': "'+16175550123",
    Notes: 'Ring\ntwice',
  });
  const second = line({ 'Lineitem name': 'Coat', 'Lineitem sku': "'007", 'Lineitem price': '1059' });
  expect(read(first, second)).toEqual({
    orders: [
      {
        row: 2,
        number: '#1001',
        day: '2026-03-04',
        email: 'ada@example.com',
        name: 'Ada Alder',
        address: ['1 Elm St', 'Cambridge, MA 02138', '+16175550123'],
        isPaid: true,
        isCancelled: false,
        isUnshipped: false,
        lines: [
          { name: 'Cap', sku: 'CAP', quantity: 1, unitPrice: 1999 },
          { name: 'Coat', sku: '007', quantity: 1, unitPrice: 105900 },
        ],
        discount: 500,
        discountCode: 'FIVE',
        shipping: 695,
        tax: 410,
        total: 108504,
        refunded: 29,
        note: 'Ring\ntwice',
      },
    ],
    leftOut: [],
  });
});

test("an export's totals are right to the cent, and the server accepts every order", () => {
  const { orders, leftOut } = readText(SAMPLE.csv);
  expect([orders.length, leftOut]).toEqual([120, []]);
  expect(sum(orders.map(({ total }) => total))).toBe(SAMPLE.total);
  expect(sum(orders.map(({ refunded }) => refunded))).toBe(SAMPLE.refunded);
  expect(orders.filter(({ isUnshipped }) => isUnshipped)).toHaveLength(SAMPLE.unshipped);
  expect(importSchema.parse({ orders }).orders).toEqual(orders.map(({ row, ...rest }) => rest));
});

test('overlapping exports that were joined and then shuffled give each order once', () => {
  const random = seededRandom(3);
  const rows = [
    ...SAMPLE_ROWS.filter(({ Name }) => Name < '#1080'),
    ...SAMPLE_ROWS.filter(({ Name }) => Name > '#1040'),
  ];
  const shuffled = rows.map((row) => [random(), row]).sort(([a], [b]) => a - b);
  expect(withoutRows(read(...shuffled.map(([, row]) => row)))).toEqual(withoutRows(readText(SAMPLE.csv)));
  expect(readText(SAMPLE.csv + SAMPLE.csv)).toEqual(readText(SAMPLE.csv));
});

test("a European spreadsheet's copy of an export gives the same orders", () => {
  const saved = (text) =>
    text
      .replace(/^(\d+)\.(\d\d)$/, '$1,$2')
      .replace(/^(\d{4})-(\d\d)-(\d\d) (\d\d:\d\d).*/, '$3.$2.$1 $4')
      .replace(/^'0*|^\+/, '')
      .replace(/^true$/, 'WAHR');
  const header = ORDERS_HEADER.toReversed();
  const rows = SAMPLE_ROWS.map((row) =>
    header.map((name) => `"${saved(row[name]).replaceAll('"', '""')}"`).join(';'),
  );
  const text = ['Orders', '', header.join(';').toUpperCase(), ';;', ...rows, ''].join('\r\n');
  expect(withoutRows(readOrdersFile(Buffer.from(text, 'latin1')))).toEqual(withoutRows(readText(SAMPLE.csv)));
});

test('a workbook with numbers and dates in its cells gives the same orders', async () => {
  const typed = (text) => {
    if (/^['+]?[\d.]+$/.test(text)) return Number(text.replace("'", ''));
    return /^\d{4}-/.test(text) ? new Date(`${text.slice(0, 19)}Z`) : text || null;
  };
  const data = [ORDERS_HEADER, ...SAMPLE_ROWS.map((row) => Object.values(row).map(typed))];
  const bytes = await writeWorkbook([{ sheet: 'Orders', data, dateFormat: 'mm/dd/yyyy' }]).toBuffer();
  expect(readOrdersFile(await openTableFile(new Uint8Array(bytes)))).toEqual(readText(SAMPLE.csv));
});

test('two identical lines of one order stay two, however often the order is in the file', () => {
  expect(read(order(), line()).orders[0].lines).toHaveLength(2);
  expect(read(order(), line(), order(), line()).orders[0].lines).toHaveLength(2);
});

test('an order whose own fields were filled down onto every row keeps all its lines', () => {
  const filled = { Subtotal: '39.98', Total: '39.98' };
  const { orders } = read(order(filled), order({ ...filled, 'Lineitem name': 'Hat' }));
  expect(orders).toMatchObject([{ total: 3998, lines: [{ name: 'Cap' }, { name: 'Hat' }] }]);
});

test('of two exports of an order, the later state is kept, whichever comes first', () => {
  const before = order({ 'Fulfillment Status': 'unfulfilled' });
  const after = order({ 'Financial Status': 'partially_refunded', 'Refunded Amount': '5.00' });
  for (const { orders } of [read(before, after), read(after, before)])
    expect(orders).toMatchObject([{ refunded: 500, isUnshipped: false }]);
});

test.each([
  [{ Total: '25.00' }, 'Row 3, column "Total": "25.00" differs from the same order in row 2'],
  [{ 'Created at': '2025-01-01' }, 'Row 3, column "Created at"'],
  [{ 'Lineitem name': 'Hat' }, 'with different lines'],
])('an order is left out if its two exports disagree on %o', (more, cause) => {
  expect(read(order({ Subtotal: '19.99' }), order({ Subtotal: '19.99', ...more }))).toEqual({
    orders: [],
    leftOut: [{ row: 2, label: '#1001', reason: expect.stringContaining(cause) }],
  });
});

test.each([
  [{}, { isPaid: true, isUnshipped: true }],
  [{ 'Fulfillment Status': 'partial' }, { isUnshipped: true }],
  [{ 'Fulfillment Status': 'restocked' }, { isUnshipped: false }],
  [{ 'Lineitem requires shipping': 'false' }, { isUnshipped: false }],
  [{ 'Cancelled at': '3/4/2026' }, { isCancelled: true, isUnshipped: false }],
  [{ 'Financial Status': 'refunded' }, { isPaid: true, refunded: 1999, isUnshipped: false }],
  [{ 'Financial Status': 'Partially refunded' }, { isPaid: true, isUnshipped: true }],
  [{ 'Financial Status': 'pending' }, { isPaid: false }],
  [{ 'Financial Status': 'voided' }, { isPaid: false }],
  [{ Total: '0.00' }, { isPaid: true, isUnshipped: true }],
])('an unfulfilled order with %o is read as %o', (more, expected) => {
  expect(readOne({ 'Fulfillment Status': 'unfulfilled', ...more })).toMatchObject(expected);
});

test.each([
  [{ 'Shipping Zip': '2138' }, ['Cambridge, MA 02138']],
  [{ 'Shipping Zip': '21381234' }, ['Cambridge, MA 02138-1234']],
  [{ 'Shipping Zip': '2138', 'Shipping Country': 'AU' }, ['Cambridge, MA 2138', 'Australia']],
  [{ 'Shipping Phone': '16175550123' }, ['Cambridge, MA 02138', '+16175550123']],
  [{ 'Shipping Phone': '1.6175550123E+10' }, ['Cambridge, MA 02138', '+16175550123']],
  [{ 'Shipping Phone': '1.61756E+10' }, ['Cambridge, MA 02138']],
  [{ Phone: '617.555.0123' }, ['Cambridge, MA 02138', '617.555.0123']],
])('an address with %o ends in %o', (more, lines) => {
  expect(readOne(more).address).toEqual(['1 Elm St', ...lines]);
});

test('an order with no shipping address takes the billing name and address', () => {
  const blank = { 'Shipping Name': '', 'Shipping Address1': '', 'Shipping City': '' };
  expect(readOne({ ...blank, 'Billing Name': 'Ben', 'Billing Address1': '2 Oak St' })).toMatchObject({
    name: 'Ben',
    address: ['2 Oak St'],
  });
});

test('an order with no valid e-mail address is imported without one', () => {
  expect(['', 'ada at example'].map((Email) => readOne({ Email }).email)).toEqual(['', '']);
});

test('text that is too long is cut, so that the server accepts the order', () => {
  const long = `a${'😀'.repeat(3000)}`;
  const names = ['Notes', 'Shipping Name', 'Shipping City', 'Lineitem name', 'Lineitem sku', 'Discount Code'];
  const cut = readOne(Object.fromEntries(names.map((name) => [name, long])));
  expect(importSchema.safeParse({ orders: [cut] }).success).toBe(true);
  expect(cut.name.isWellFormed()).toBe(true);
});

test.each([
  [[order(), line({ 'Lineitem price': 'free' })], 'Row 3, column "Lineitem price": "free" is not an amount'],
  [
    [order(), line({ 'Lineitem quantity': '-1' })],
    'Row 3, column "Lineitem quantity": "-1" is not a quantity',
  ],
  [[order({ Total: '' })], 'Row 2, column "Total": the cell is blank'],
  [[order({ 'Created at': '31/31/2026' })], 'Row 2, column "Created at": "31/31/2026" is not a date'],
  [[order({ 'Financial Status': 'maybe' })], 'Row 2, column "Financial Status": "maybe" is not one of'],
  [[order({ 'Cancelled at': 'no' })], 'Row 2, column "Cancelled at": "no" is not a date'],
  [[order({ Name: '' })], 'Row 2, column "Name": the cell is blank'],
  [[order({ Name: '1'.repeat(101) })], 'is over 100 characters'],
  [[line()], "none of the order's other rows has its total"],
  [[order(), ...Array(IMPORT_LIMITS.linesPerOrder).fill(line())], 'has over 500 lines'],
])('a bad row leaves out its order, and no other (%#)', (rows, cause) => {
  const others = ['3/4/2026', '3/25/2026'].map((day, n) => order({ Name: `#${n}`, 'Created at': day }));
  const { orders, leftOut } = read(...rows, ...others);
  expect(orders.map(({ day }) => day)).toEqual(['2026-03-04', '2026-03-25']);
  expect(leftOut).toMatchObject([{ row: 2, reason: expect.stringContaining(cause) }]);
});

test('a date with two meanings refuses the file, unless another date settles it', () => {
  const day = { 'Created at': '3/4/2026 10:00' };
  expect(() => read(order(day))).toThrow('"3/4/2026 10:00" could be 2026-03-04 or 2026-04-03');
  expect(readOne({ ...day, 'Fulfilled at': '13/4/2026' }).day).toBe('2026-04-03');
});

test.each([
  [{ Currency: 'CAD' }, 'CAD'],
  [{ Currency: 'EUR', Total: '19,99 €' }, 'EUR'],
  [{ Currency: '', Total: '£19.99' }, '£'],
])('a file with %o is refused for its currency', (more, currency) => {
  expect(() => read(order(more))).toThrow(`The file's currency is ${currency}`);
});

test.each([
  ['Email,Accepts Email Marketing\na@example.com,yes\n', 'This is a file of customers, not of orders.'],
  ['Handle,Title\ncap,Cap\n', 'This is a file of products, not of orders.'],
  ['Day,Rain\nMonday,2\n', 'no column named "Lineitem name"'],
  [csvOf(ORDERS_HEADER, []), 'column names but no orders'],
  [csvOf(ORDERS_HEADER.toSpliced(ORDERS_HEADER.indexOf('Total'), 1), [order()]), 'no column named "Total"'],
])('a file that holds no usable orders is refused with the cause (%#)', (text, cause) => {
  expect(() => readText(text)).toThrow(cause);
});

test('a file with too many orders is refused', () => {
  const rows = Array.from({ length: IMPORT_LIMITS.recordsPerFile + 1 }, (_, n) => [`#${n}`]);
  expect(() => readOrdersFile([{ name: 'Orders', rows: [ORDERS_HEADER, ...rows] }])).toThrow(
    'The file has 100001 orders',
  );
});
