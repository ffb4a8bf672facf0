import type { Options } from '../../domain/catalogue/product.ts';
import type { Cents } from '../../domain/money.ts';
import { hasFigures, type RowWithFigures } from '../../domain/orders/list/order-figures.ts';
import type { OrderFigures } from '../../domain/orders/list/order-index.stored.ts';
import { PAYMENT_NAMES } from '../../domain/orders/payments.ts';
import { unitsOfLine } from '../../domain/orders/units.ts';
import { lineTotal } from '../../domain/pricing/pricing.ts';
import { paidByLine } from '../../domain/pricing/shares.ts';
import { Refusal } from '../../domain/refusal.ts';
import { soldIn, type Figures, type Range, type StateTax } from '../../domain/reports/report.ts';
import type { SourceFigures } from '../../domain/reports/sources.ts';
import { moneyCell, skuCell, tabulate, type Columns } from '../../spreadsheets/table/write.ts';
import type { Shop } from '../shop.ts';
import { readReport, rowsTouching, type ReportedItem } from './report.ts';
import { readSources } from './sources.ts';

export const REPORT_TABLES = ['days', 'payments', 'states', 'items', 'lines', 'sources'] as const;
export type ReportTable = (typeof REPORT_TABLES)[number];

/** The most order lines in one export. Netlify limits a function's response to 6 MB. */
const MAX_LINES = 20_000;

export async function exportReport(shop: Shop, range: Range, table: ReportTable): Promise<string> {
  if (table === 'lines') return exportLines(shop, range);
  if (table === 'sources') return tabulate((await readSources(shop, range)).rows, SOURCE_COLUMNS);
  const report = await readReport(shop, range);
  if (table === 'payments')
    return tabulate(report.payments, { 'Paid by': ({ paidBy }) => PAYMENT_NAMES[paidBy], ...FIGURE_COLUMNS });
  if (table === 'states') return tabulate(report.states, STATE_COLUMNS);
  if (table === 'items') return tabulate(report.items, ITEM_COLUMNS);
  return tabulate(report.days, { Date: ({ day }) => day, ...FIGURE_COLUMNS });
}

const FIGURE_COLUMNS: Columns<Figures> = {
  Orders: ({ orders }) => orders,
  Gross: ({ gross }) => moneyCell(gross),
  Discounts: ({ discounts }) => moneyCell(discounts),
  Shipping: ({ shipping }) => moneyCell(shipping),
  Tax: ({ tax }) => moneyCell(tax),
  Paid: ({ paid }) => moneyCell(paid),
  Refunds: ({ refunds }) => moneyCell(refunds),
  Chargebacks: ({ chargebacks }) => moneyCell(chargebacks),
  Net: ({ net }) => moneyCell(net),
  'Stripe fees': ({ fees }) => moneyCell(fees),
  'Orders whose fee is not known yet': ({ feesUnknown }) => feesUnknown,
};

const SOURCE_COLUMNS: Columns<SourceFigures> = {
  Source: ({ source }) => source?.name ?? '',
  Medium: ({ source }) => source?.medium ?? '',
  Campaign: ({ source }) => source?.campaign ?? '',
  Visits: ({ visits }) => visits,
  Bags: ({ bags }) => bags,
  Checkouts: ({ checkouts }) => checkouts,
  Orders: ({ orders }) => orders,
  Revenue: ({ revenue }) => moneyCell(revenue),
};

const STATE_COLUMNS: Columns<StateTax> = {
  State: ({ state }) => state,
  Orders: ({ orders }) => orders,
  'Net sales without tax': ({ sales }) => moneyCell(sales),
  'Tax collected': ({ collected }) => moneyCell(collected),
  'Tax repaid': ({ repaid }) => moneyCell(repaid),
  'Tax kept': ({ collected, repaid }) => moneyCell(collected - repaid),
};

const VARIANT_COLUMNS: Columns<Options & { sku: string; name: string }> = {
  SKU: ({ sku }) => skuCell(sku),
  Product: ({ name }) => name,
  Color: ({ color }) => color,
  Size: ({ size }) => size,
};

const ITEM_COLUMNS: Columns<ReportedItem> = {
  ...VARIANT_COLUMNS,
  Sold: ({ sold }) => sold,
  Gross: ({ gross }) => moneyCell(gross),
  Returned: ({ returned }) => returned,
  Left: ({ left }) => left,
  Waiting: ({ waiting }) => waiting,
};

type Line = ReturnType<typeof linesOf>[number];

const LINE_COLUMNS: Columns<Line> = {
  Number: ({ order }) => order.number,
  Date: ({ order }) => order.day,
  Status: ({ order }) => order.status,
  Name: ({ order }) => order.name,
  Email: ({ order }) => order.email,
  State: ({ order }) => order.books.state,
  ...VARIANT_COLUMNS,
  Quantity: ({ quantity }) => quantity,
  'Unit price': ({ unitPrice }) => moneyCell(unitPrice),
  Gross: (line) => moneyCell(lineTotal(line)),
  Discount: ({ discount }) => moneyCell(discount),
  Tax: ({ tax }) => moneyCell(tax),
  'Units refunded': ({ refunded }) => refunded,
  Test: ({ order }) => (order.test ? 'Yes' : ''),
  Rate: ({ order }) => order.books.rate ?? '',
};

async function exportLines(shop: Shop, range: Range): Promise<string> {
  const rows = soldIn(await rowsTouching(shop, range), range).filter(hasFigures);
  const lines = rows.toReversed().flatMap(linesOf);
  if (lines.length > MAX_LINES)
    throw new Refusal(
      'over_limit',
      `One file holds up to ${MAX_LINES} lines. Please choose a shorter period.`,
    );
  return tabulate(lines, LINE_COLUMNS);
}

/**
 * An order's lines, each with its share of the order's discount and of the tax on goods. The shares add up to
 * the cent. `books` holds the order's figures.
 */
function linesOf(order: RowWithFigures): (OrderFigures['items'][number] & {
  order: RowWithFigures;
  discount: Cents;
  tax: Cents;
  refunded: number;
})[] {
  const { items, totals, repayments } = order.books;
  const refunded = repayments.flatMap(({ lines }) => lines);
  return paidByLine({ lines: items, totals }).flatMap(({ goods, tax }, line) => {
    const item = items[line];
    return item
      ? { ...item, order, discount: lineTotal(item) - goods, tax, refunded: unitsOfLine(refunded, line) }
      : [];
  });
}
