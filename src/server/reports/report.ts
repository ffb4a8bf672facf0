import type { Day } from '../../domain/dates.ts';
import { sum, type Cents } from '../../domain/money.ts';
import { hasFigures } from '../../domain/orders/list/order-figures.ts';
import type { OrderRow, PageSummary } from '../../domain/orders/list/order-index.stored.ts';
import type { MeansOfPayment } from '../../domain/orders/payments.ts';
import { giftCardFigures, type GiftCardFigures } from '../../domain/reports/gift-cards.ts';
import {
  addFigures,
  figuresByDay,
  figuresByPayment,
  isWithin,
  salesByItem,
  soldIn,
  taxByState,
  type Figures,
  type ItemSales,
  type Range,
  type StateTax,
} from '../../domain/reports/report.ts';
import { readProducts } from '../catalogue/products.ts';
import { listGiftCards } from '../gift-cards/cards.ts';
import { readOrderPage, readSummaries } from '../orders/order-index.ts';
import { inBatches } from '../platform/batches.ts';
import { stripeMode } from '../platform/config.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { supplyOf, type Supply } from '../stock/supply.ts';
import { countWaiting } from '../stock/waitlist.ts';
import { fetchMissingFees } from './fees.ts';

/** How long a report may spend fetching fees from Stripe. The next report fetches those still missing. */
const FEE_TIME_LIMIT_MS = 3000;

export type ReportedItem = ItemSales & Supply;

export interface Report extends Range, Figures {
  days: (Figures & { day: Day })[];
  states: StateTax[];
  items: ReportedItem[];
  /** The products that have a waitlist for their release, with the number of people on it. */
  drops: { productId: number; name: string; waiting: number }[];
  /** How many of the orders were paid in Stripe's test mode. */
  testOrders: number;
  /** The figures for each means of payment that was used. The figures for cards are the ones that Stripe also has. */
  payments: (Figures & { paidBy: MeansOfPayment })[];
  giftCards: GiftCardFigures;
  /** The part of `paid` that came by bank transfer or in person. */
  outsideStripe: Cents;
  /** The numbers of the orders that could not be read, and so are left out of every figure. */
  unread: string[];
}

export async function readReport(shop: Shop, range: Range): Promise<Report> {
  const [all, products, stock, waiting, giftCards] = await Promise.all([
    rowsTouching(shop, range),
    readProducts(shop),
    readStock(shop),
    countWaiting(shop),
    listGiftCards(shop),
  ]);
  const rows = all.filter(hasFigures);
  const sold = soldIn(rows, range);
  const fees = await fetchMissingFees(shop, sold, AbortSignal.timeout(FEE_TIME_LIMIT_MS));
  const days = figuresByDay(rows, range, fees);

  const sales = salesByItem(rows, range);
  const inCatalogue = supplyOf(products, stock, waiting.forSku).map((supply) => {
    const { sold = 0, returned = 0, gross = 0 } = sales.get(supply.sku) ?? {};
    return { ...supply, sold, returned, gross };
  });
  const skus = new Set(inCatalogue.map(({ sku }) => sku));
  const withdrawn = [...sales.values()].filter(({ sku }) => !skus.has(sku));

  return {
    ...range,
    ...addFigures(days),
    days,
    payments: figuresByPayment(rows, range, fees),
    giftCards: giftCardFigures(giftCards, range, shop.settings.timeZone),
    states: taxByState(rows, range),
    items: [...inCatalogue, ...withdrawn.map((item) => ({ ...item, left: 0, waiting: 0 }))],
    drops: products
      .map(({ id, name }) => ({ productId: id, name, waiting: waiting.forDrop(id) }))
      .filter((drop) => drop.waiting > 0),
    testOrders: sold.filter(({ test }) => test).length,
    outsideStripe: sum(sold.filter(({ books }) => books.paidBy !== 'card').map(({ books }) => books.paid)),
    unread: soldIn(all, range)
      .filter((row) => !hasFigures(row))
      .map(({ number }) => number),
  };
}

/**
 * The rows of every page of the order index that has a sale, refund, chargeback, cancellation or return in the
 * range. A page whose summary has no figures (`books`) yet is included unless all its orders are after the range.
 */
export async function rowsTouching(shop: Shop, range: Range): Promise<OrderRow[]> {
  const hasBegun = ({ ordersByDay }: PageSummary): boolean =>
    Object.keys(ordersByDay).some((day) => day <= range.to);
  const touching = (await readSummaries(shop, hasBegun)).filter((summary) => {
    const { ordersByDay, books: figures } = summary;
    if (!figures) return hasBegun(summary);
    return [...Object.keys(ordersByDay), ...figures.laterDays].some((day) => isWithin(range, day));
  });
  const rows = (await inBatches(touching, ({ page }) => readOrderPage(shop, page), 20)).flat();
  return stripeMode(shop.config) === 'live' ? rows.filter(({ test }) => !test) : rows;
}
