// Works out the sales reports. As on a bank statement, a sale counts on the day of its order, and a refund or
// chargeback on the day that the money went back.
import type { Options } from '../catalogue/product.ts';
import type { Day } from '../dates.ts';
import { sum, type Cents } from '../money.ts';
import type { RowWithFigures } from '../orders/list/order-figures.ts';
import type { OrderFigures, OrderRow, Repayment } from '../orders/list/order-index.stored.ts';
import { meansOfPayment, type MeansOfPayment } from '../orders/payments.ts';
import { onGiftCards } from '../pricing/amount-due.ts';
import { priceOfGiftCards } from '../pricing/gift-card-line.ts';
import { isGoods } from '../pricing/line.ts';
import { lineTotal } from '../pricing/pricing.ts';

/** A range of dates, including both ends. */
export interface Range {
  from: Day;
  to: Day;
}

export interface Figures {
  orders: number;
  /** The goods at their prices, before discounts. */
  gross: Cents;
  discounts: Cents;
  shipping: Cents;
  tax: Cents;
  /**
   * What shoppers paid for the goods, shipping and tax, by any means. A gift card counts when it is spent, not
   * when it is sold.
   */
  paid: Cents;
  refunds: Cents;
  chargebacks: Cents;
  /** Paid, less refunds and chargebacks. */
  net: Cents;
  /** Stripe's fees for disputes, and for the orders whose fee is known. */
  fees: Cents;
  /** How many of the orders have no fee in `fees` yet. */
  feesUnknown: number;
}

export interface StateTax {
  /** The state or region. Empty for orders without an address. */
  state: string;
  orders: number;
  /** Sales less refunds and chargebacks, not including tax. */
  sales: Cents;
  collected: Cents;
  repaid: Cents;
}

export interface ItemSales extends Options {
  productId: number;
  sku: string;
  name: string;
  sold: number;
  /** The units that were cancelled, refunded or returned. */
  returned: number;
  gross: Cents;
}

export const NO_FIGURES: Figures = {
  orders: 0,
  gross: 0,
  discounts: 0,
  shipping: 0,
  tax: 0,
  paid: 0,
  refunds: 0,
  chargebacks: 0,
  net: 0,
  fees: 0,
  feesUnknown: 0,
};

export function isWithin({ from, to }: Range, day: Day): boolean {
  return from <= day && day <= to;
}

export function addFigures(all: readonly Partial<Figures>[]): Figures {
  const total = { ...NO_FIGURES };
  // The cast is safe: Object.keys is typed as string[], but `total` has exactly the keys of Figures.
  for (const name of Object.keys(total) as (keyof Figures)[])
    total[name] = sum(all.map((figures) => figures[name] ?? 0));
  return total;
}

/** Which money a set of figures is about: how much of an order's payment counts, and how much of a repayment. */
interface Measure {
  paid(order: OrderFigures): Cents;
  repaid(repayment: Repayment): Cents;
}

/**
 * Measures sales, by any means of payment. Gift cards that were sold are left out: until spent, they are a
 * liability.
 */
const SALES: Measure = {
  paid: ({ paid, totals, items }) => paid + onGiftCards(totals) - priceOfGiftCards(items),
  repaid: ({ amount, forGiftCards = 0 }) => amount - forGiftCards,
};
/** Money that came in or went out, as Stripe or a bank sees it. */
const MONEY: Measure = {
  paid: ({ paid }) => paid,
  repaid: ({ amount, toGiftCards = 0 }) => amount - toGiftCards,
};
const GIFT_CARDS: Measure = {
  paid: ({ totals }) => onGiftCards(totals),
  repaid: ({ toGiftCards = 0 }) => toGiftCards,
};

/**
 * The figures for each day with a sale, refund or chargeback, oldest first. `fees` holds Stripe's fee for
 * each order, keyed by the order's serial number.
 */
export function figuresByDay(
  rows: readonly RowWithFigures[],
  range: Range,
  fees: ReadonlyMap<number, Cents>,
  measure = SALES,
): (Figures & { day: Day })[] {
  const sales = soldIn(rows, range).map(({ day, serial, books }) => ({
    day,
    orders: 1,
    gross: books.totals.subtotal - priceOfGiftCards(books.items),
    discounts: books.totals.discount,
    shipping: books.totals.shipping,
    tax: books.totals.tax,
    paid: measure.paid(books),
    net: measure.paid(books),
    fees: fees.get(serial) ?? 0,
    feesUnknown: fees.has(serial) ? 0 : 1,
  }));
  const repayments = repaidIn(rows, range).map((repayment) => ({
    day: repayment.day,
    net: -measure.repaid(repayment),
    fees: repayment.fee ?? 0,
    [repayment.kind === 'refund' ? 'refunds' : 'chargebacks']: measure.repaid(repayment),
  }));
  return [...Map.groupBy([...sales, ...repayments], ({ day }) => day)]
    .map(([day, entries]) => ({ day, ...addFigures(entries) }))
    .sort((a, b) => a.day.localeCompare(b.day));
}

/**
 * What each means of payment brought in and gave back, including money taken for selling gift cards. If an order
 * was paid partly by gift card, its goods, shipping and tax are all listed under its other means of payment.
 */
export function figuresByPayment(
  rows: readonly RowWithFigures[],
  range: Range,
  fees: ReadonlyMap<number, Cents>,
): (Figures & { paidBy: MeansOfPayment })[] {
  const byMeans = Map.groupBy(rows, ({ books }) => meansOfPayment(books.paidBy, books.totals));
  const { paid, refunds, net } = addFigures(figuresByDay(rows, range, fees, GIFT_CARDS));
  const onGiftCardsInAll = paid !== 0 || refunds !== 0 ? [{ paid, refunds, net }] : [];
  return [...new Set([...byMeans.keys(), 'gift_card' as const])].sort().flatMap((paidBy) => {
    const figures = [
      ...figuresByDay(byMeans.get(paidBy) ?? [], range, fees, MONEY),
      ...(paidBy === 'gift_card' ? onGiftCardsInAll : []),
    ];
    return figures.length > 0 ? { paidBy, ...addFigures(figures) } : [];
  });
}

export function taxByState(rows: readonly RowWithFigures[], range: Range): StateTax[] {
  return [...Map.groupBy(rows, ({ books }) => books.state)]
    .flatMap(([state, ofState]) => {
      const sold = soldIn(ofState, range).map(({ books }) => books);
      const repayments = repaidIn(ofState, range);
      if (sold.length + repayments.length === 0) return [];
      const collected = sum(sold.map(({ totals }) => totals.tax));
      const repaid = sum(repayments.map(({ tax }) => tax));
      const net = sum(sold.map(SALES.paid)) - sum(repayments.map(SALES.repaid));
      return { state, orders: sold.length, sales: net - collected + repaid, collected, repaid };
    })
    .sort((a, b) => a.state.localeCompare(b.state));
}

/** The units sold and returned in the range, by SKU. An exchange counts as a sale of the replacement item. */
export function salesByItem(rows: readonly RowWithFigures[], range: Range): Map<string, ItemSales> {
  const items = new Map<string, ItemSales>();
  function entryFor({ productId, sku, name, size, color }: OrderFigures['items'][number]): ItemSales {
    const entry = items.get(sku) ?? { productId, sku, name, size, color, sold: 0, returned: 0, gross: 0 };
    items.set(sku, entry);
    return entry;
  }
  for (const item of soldIn(rows, range).flatMap(({ books }) => books.items.filter(isGoods))) {
    entryFor(item).sold += item.quantity;
    entryFor(item).gross += lineTotal(item);
  }
  for (const row of rows) {
    for (const { line, quantity } of row.books.givenUp.filter(({ day }) => isWithin(range, day))) {
      const item = row.books.items[line];
      if (item && isGoods(item)) entryFor(item).returned += quantity;
    }
  }
  return items;
}

export function soldIn<Row extends OrderRow>(rows: readonly Row[], range: Range): Row[] {
  return rows.filter(({ day }) => isWithin(range, day));
}

function repaidIn(rows: readonly RowWithFigures[], range: Range): Repayment[] {
  return rows.flatMap(({ books }) => books.repayments).filter(({ day }) => isWithin(range, day));
}
