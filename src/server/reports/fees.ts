// Stripe's fees, which are fetched after the sale and stored by month. They are not stored on the order,
// since any change to an order would make a refund form that staff have open out of date.
import { addDays, monthOf } from '../../domain/dates.ts';
import type { Cents } from '../../domain/money.ts';
import { hasFigures, type RowWithFigures } from '../../domain/orders/list/order-figures.ts';
import { countOrdersIn } from '../../domain/orders/list/order-index.ts';
import { readOrderPage, readSummaries } from '../orders/order-index.ts';
import { inBatches } from '../platform/batches.ts';
import { runTasks } from '../platform/tasks.ts';
import type { Shop } from '../shop.ts';
import { resetIfDamaged } from '../storage/derived.ts';
import { documents } from '../storage/documents.ts';
import type { Derived } from '../storage/store.ts';

/**
 * Returns the known fees by order serial. First fetches and stores the fees that these rows lack, until
 * `signal` aborts or a call to Stripe fails.
 */
export async function fetchMissingFees(
  shop: Shop,
  rows: readonly RowWithFigures[],
  signal: AbortSignal,
): Promise<Map<number, Cents>> {
  const byMonth = [...Map.groupBy(rows, ({ day }) => monthOf(day))];
  const stored = await inBatches(byMonth, ([month]) => shop.store.read(feesOf(month)));
  const fees = new Map(
    stored.flatMap((each) => Object.entries(each ?? {})).map(([serial, fee]) => [Number(serial), fee]),
  );

  const fetched = new Map<number, Cents>();
  const failed = new AbortController();
  const tasks = rows
    .filter(({ serial }) => !fees.has(serial))
    .map(({ serial, test, books: figures }) => async () => {
      const fee = await shop.payments.feeOf(figures.paymentId, test).catch((error: unknown) => {
        failed.abort();
        throw error;
      });
      if (fee !== null) fetched.set(serial, fee);
    });
  await runTasks('fees', tasks, AbortSignal.any([signal, failed.signal]));

  await inBatches(byMonth, async ([month, ofMonth]) => {
    const serials = new Set(ofMonth.map(({ serial }) => serial));
    const fetchedInMonth = [...fetched].filter(([serial]) => serials.has(serial));
    if (fetchedInMonth.length > 0)
      await shop.store.update(feesOf(month), (known) => ({
        ...known,
        ...Object.fromEntries(fetchedInMonth),
      }));
  });
  return new Map([...fees, ...fetched]);
}

/**
 * Fetches the missing fees of this month and last month. Housekeeping calls this, so that the usual report
 * does not have to wait for Stripe.
 */
export async function fetchRecentFees(shop: Shop, signal: AbortSignal): Promise<void> {
  const thisMonth = monthOf(shop.today());
  const summaries = await readSummaries(shop);
  for (const month of [thisMonth, monthOf(addDays(`${thisMonth}-01`, -1))]) {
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

/** The document with one month's fees. If damaged, it counts as empty and is filled from Stripe again. */
function feesOf(month: string): Derived<Record<string, Cents>> {
  return resetIfDamaged(documents.fees(month));
}
