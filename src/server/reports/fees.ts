// Stripe's fees, which are asked for after the sale and kept by month. They are not on the order, since any change to
// that would make an open refund form out of date.
import { addDays } from '../../domain/dates.ts';
import type { Cents } from '../../domain/money.ts';
import { hasFigures, type RowWithFigures } from '../../domain/orders/list/order-figures.ts';
import { countOrdersIn } from '../../domain/orders/list/order-index.ts';
import { readOrderPage, readSummaries } from '../orders/order-index.ts';
import { inBatches } from '../platform/batches.ts';
import { runTasks } from '../platform/tasks.ts';
import type { Shop } from '../shop.ts';
import { disposable } from '../storage/derived.ts';
import { documents } from '../storage/documents.ts';
import type { Derived } from '../storage/store.ts';

/** By serial, those that are known. It first asks Stripe for the others, until `signal` aborts or Stripe fails. */
export async function fetchMissingFees(
  shop: Shop,
  rows: readonly RowWithFigures[],
  signal: AbortSignal,
): Promise<Map<number, Cents>> {
  const byMonth = [...Map.groupBy(rows, ({ day }) => day.slice(0, 7))];
  const stored = await inBatches(byMonth, ([month]) => shop.store.read(feesOf(month)));
  const fees = new Map(
    stored.flatMap((each) => Object.entries(each ?? {})).map(([serial, fee]) => [Number(serial), fee]),
  );

  const learnt = new Map<number, Cents>();
  const failed = new AbortController();
  const tasks = rows
    .filter(({ serial }) => !fees.has(serial))
    .map(({ serial, test, books }) => async () => {
      const fee = await shop.payments.feeOf(books.paymentId, test).catch((error: unknown) => {
        failed.abort();
        throw error;
      });
      if (fee !== null) learnt.set(serial, fee);
    });
  await runTasks('fees', tasks, AbortSignal.any([signal, failed.signal]));

  await inBatches(byMonth, async ([month, ofMonth]) => {
    const serials = new Set(ofMonth.map(({ serial }) => serial));
    const news = [...learnt].filter(([serial]) => serials.has(serial));
    if (news.length > 0)
      await shop.store.update(feesOf(month), (known) => ({ ...known, ...Object.fromEntries(news) }));
  });
  return new Map([...fees, ...learnt]);
}

/** Housekeeping sees to this month and the last, so that the usual report waits for nothing. */
export async function fetchRecentFees(shop: Shop, signal: AbortSignal): Promise<void> {
  const thisMonth = shop.today().slice(0, 7);
  const summaries = await readSummaries(shop);
  for (const month of [thisMonth, addDays(`${thisMonth}-01`, -1).slice(0, 7)]) {
    const pages = summaries.filter((summary) => countOrdersIn([summary], month) > 0);
    if (pages.length === 0) continue;
    const known = Object.keys((await shop.store.read(feesOf(month))) ?? {});
    if (known.length >= countOrdersIn(pages, month)) continue;
    const rows = (await inBatches(pages, ({ page }) => readOrderPage(shop, page))).flat();
    await fetchMissingFees(
      shop,
      rows.filter(hasFigures).filter(({ day }) => day.startsWith(month)),
      signal,
    );
  }
}

/** A damaged one is filled from Stripe again. */
function feesOf(month: string): Derived<Record<string, Cents>> {
  return disposable(documents.fees(month));
}
