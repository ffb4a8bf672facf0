// Reads Shopify's discounts export. The file does not say which products, collections or customers a discount is
// limited to. A limited discount is therefore left out, since once imported it would apply to everything and
// everyone.
import { toLocalDateTime } from '../../domain/dates.ts';
import type { Discount } from '../../domain/discounts/discount.stored.ts';
import { CODE_PATTERN, MAX_MINIMUM_QUANTITY, MAX_USES } from '../../domain/discounts/limits.ts';
import { IMPORT_LIMITS } from '../../domain/imports/limits.ts';
import { MAX_PRICE } from '../../domain/money.ts';
import { refuseCell, type Cell, type ColumnNames, type Row } from '../table/columns.ts';
import { readMoment, type DayOrder } from '../table/days.ts';
import { findDecimalMark, readMoney, readWholeNumber, type DecimalMark } from '../table/numbers.ts';
import type { LeftOutRow } from '../table/table.ts';
import { Unreadable } from '../table/unreadable.ts';
import { readLiteral, readYesNo } from '../table/words.ts';
import type { TableFile } from '../table/workbook.ts';
import { checkCurrency, cutLine, readExport, settleDayOrder, tryReading } from './export-file.ts';

const COLUMNS = {
  name: ['Name', 'Code', 'Discount Code'],
  value: ['Value'],
  valueType: ['Value Type'],
  type: ['Type', 'Discount Type'],
  class: ['Discount Class'],
  minimum: ['Minimum Purchase Requirements', 'Minimum Purchase Requirement'],
  customers: ['Customer Selection'],
  context: ['Context'],
  used: ['Times Used In Total', 'Times Used'],
  isOnce: ['Applies Once Per Customer', 'Once Per Customer'],
  limit: ['Usage Limit Per Code', 'Usage Limit'],
  status: ['Status'],
  start: ['Start', 'Starts At', 'Start Date'],
  end: ['End', 'Ends At', 'End Date'],
} as const satisfies ColumnNames<string>;

/** The required columns. If one were missing, a discount could be imported without some of its conditions. */
const REQUIRED = [
  'name',
  'value',
  'valueType',
  'type',
  'minimum',
  'used',
  'isOnce',
  'limit',
  'status',
  'start',
  'end',
] as const;

/**
 * A whole-dollar minimum purchase below this many cents, such as "3.00", is ambiguous: it is more likely a number
 * of items to which a spreadsheet added decimals.
 */
const LEAST_LIKELY_MINIMUM = 1000;

type Cells = Row<keyof typeof COLUMNS>;

export interface DiscountRow {
  row: number;
  discount: Discount;
  /** False if the file does not say whether the discount is for the whole order, or only for some products. */
  isScopeKnown: boolean;
}

interface FileContext {
  now: number;
  timeZone: string;
  mark: DecimalMark;
  dayOrder: DayOrder;
  /**
   * Whether the file's whole amounts end in ".0". Shopify writes them that way, but a spreadsheet drops the ".0"
   * when it saves the file.
   */
  keepsDecimals: boolean;
}

/**
 * Reads the file's discounts, each as a code that shoppers type and never as an automatic discount. A bad row goes
 * in `leftOut`. Throws Unreadable for a problem with the whole file, such as its currency.
 */
export function readDiscountsFile(
  upload: TableFile,
  shop: Pick<FileContext, 'now' | 'timeZone'>,
): { discounts: DiscountRow[]; leftOut: LeftOutRow[] } {
  const rows = readExport(upload, 'discounts', COLUMNS, REQUIRED);
  const column = (field: keyof typeof COLUMNS): Cell[] => rows.map((cell) => cell(field));
  const amounts = [...column('value'), ...column('minimum')];
  checkCurrency([], amounts);
  const context = {
    ...shop,
    mark: findDecimalMark(amounts),
    dayOrder: settleDayOrder([...column('start'), ...column('end')], []),
    keepsDecimals: column('value').some(({ text }) => /[.,]0$/.test(text)),
  };

  const discounts = new Map<string, DiscountRow>();
  const leftOut: LeftOutRow[] = [];
  for (const cell of rows) {
    const { row, text } = cell('name');
    const discount = tryReading(() => readDiscount(cell, context));
    const twin = discount instanceof Unreadable ? undefined : discounts.get(discount.code);
    const label = cutLine(text, 60) || 'No name';
    if (discount instanceof Unreadable) leftOut.push({ row, label, reason: discount.message });
    else if (twin) leftOut.push({ row, label, reason: `Row ${twin.row} has the same code.` });
    else
      discounts.set(discount.code, {
        row,
        discount,
        isScopeKnown: discount.gives.kind === 'shipping' || cell('class').text !== '',
      });
  }
  if (discounts.size > IMPORT_LIMITS.discounts)
    throw new Unreadable(
      `The file has ${discounts.size} codes that still work, and an import takes ${IMPORT_LIMITS.discounts}. Delete the rows of those that you no longer need.`,
    );
  return { discounts: [...discounts.values()], leftOut };
}

function leaveOut(reason: string): never {
  throw new Unreadable(reason);
}

/** A cell's letters, in lower case: "Amount Off" and "amount_off" are both "amountoff". */
function wordOf({ text }: Cell): string {
  return text.toLowerCase().replace(/[^a-z]/g, '');
}

/** Throws Unreadable, with the reason, for a discount that is to be left out. */
function readDiscount(cell: Cells, context: FileContext): Discount {
  const { now, timeZone, mark, dayOrder } = context;
  const [start, end] = [readMoment(cell('start'), dayOrder), readMoment(cell('end'), dayOrder)];
  if (wordOf(cell('status')) === 'expired' || (end !== null && end <= now)) leaveOut('It has ended.');
  if (!['active', 'scheduled'].includes(wordOf(cell('status'))))
    refuseCell(cell('status'), 'is neither Active nor Scheduled');
  const [startsAt = null, endsAt = null] = [start, end].map((at) =>
    at === null ? null : toLocalDateTime(at, timeZone),
  );
  if (startsAt && endsAt && startsAt >= endsAt) refuseCell(cell('end'), 'is not after the start');

  const gives = readReward(cell, mark);
  if (![cell('customers'), cell('context')].every((each) => ['', 'all'].includes(wordOf(each))))
    leaveOut('It is only for some customers or markets, and a code here works for anyone who has it.');
  const code = readLiteral(cell('name')).toUpperCase();
  if (!CODE_PATTERN.test(code))
    leaveOut(
      'A code here is 2 to 30 letters, digits or dashes. If this is an automatic discount, make it again in Codes.',
    );

  const limit = readWholeNumber(cell('limit'), mark);
  const left = limit === null ? null : limit - Math.max(0, readWholeNumber(cell('used'), mark) ?? 0);
  if (left !== null && left <= 0) leaveOut('It has been used up.');
  return {
    code,
    gives,
    ...readMinimum(cell('minimum'), context),
    startsAt,
    endsAt,
    uses: left && Math.min(left, MAX_USES),
    oncePerCustomer: readYesNo(cell('isOnce')) ?? false,
    products: [],
    categories: [],
    active: true,
  };
}

function readReward(cell: Cells, mark: DecimalMark): Discount['gives'] {
  const type = wordOf(cell('type'));
  if (type === 'freeshipping') return { kind: 'shipping' };
  if (type === 'buyxgety') leaveOut('The file does not say what is bought or given. Make it again in Codes.');
  if (wordOf(cell('valueType')) === 'app') leaveOut('An app works it out, and the file does not say how.');
  if (wordOf(cell('class')) === 'product' || type === 'amountoffproducts')
    leaveOut('It is for some products, and the file does not say which. Make it again in Codes.');
  if (!['amountoff', 'amountofforder'].includes(type))
    refuseCell(cell('type'), 'is not a kind of discount that the shop has');
  if (!['', 'order'].includes(wordOf(cell('class'))))
    refuseCell(cell('class'), 'is neither order nor product');

  const value = cell('value');
  const unsigned = readLiteral(value).replace(/^\((.*)\)$|[-−–]|\s*%$/g, '$1');
  const hundredths = readMoney({ ...value, text: unsigned }, mark) || refuseCell(value, 'gives nothing off');
  if (wordOf(cell('valueType')) === 'fixedamount')
    return hundredths <= MAX_PRICE
      ? { kind: 'amount', amount: hundredths }
      : refuseCell(value, 'is too large');
  if (wordOf(cell('valueType')) !== 'percentage')
    refuseCell(cell('valueType'), 'is neither percentage nor fixed_amount');
  if (hundredths % 100 !== 0 || hundredths > 10_000)
    refuseCell(value, 'is not a whole percentage from 1 to 100');
  return { kind: 'percent', percent: hundredths / 100 };
}

/**
 * Reads a discount's minimum purchase, which is either an amount or a number of items. One column holds both:
 * Shopify writes an amount as "50.0", and a number of items as "3".
 */
function readMinimum(
  cell: Cell,
  { mark, keepsDecimals }: FileContext,
): Pick<Discount, 'minimum' | 'minimumQuantity'> {
  const text = readLiteral(cell);
  const [, count, unit] = /^(\d+)\s*(items?)?$/i.exec(text) ?? [];
  if (count && (unit || keepsDecimals)) {
    if (Number(count) > MAX_MINIMUM_QUANTITY) refuseCell(cell, 'is too many items');
    return { minimum: 0, minimumQuantity: Number(count) };
  }
  const minimum = readMoney(cell, mark) ?? 0;
  if (minimum > MAX_PRICE) refuseCell(cell, 'is too large');
  const mayBeItems =
    minimum > 0 && minimum % 100 === 0 && !/\$|USD/i.test(text) && (count || minimum < LEAST_LIKELY_MINIMUM);
  if (mayBeItems)
    refuseCell(cell, `could be dollars or items. Write $${minimum / 100} or ${minimum / 100} items`);
  return { minimum };
}
