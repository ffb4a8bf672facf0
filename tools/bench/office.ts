import { hc } from 'hono/client';
import { settings } from '../../src/catalogue/settings.ts';
import { dayOf } from '../../src/domain/dates.ts';
import { presetRanges } from '../../src/domain/reports/periods.ts';
import type { Api } from '../../src/server/api/app.ts';
import { cookieFetch } from '../sandbox/cookie-fetch.ts';
import { median, repeat, seconds, timed, type Result } from './benchmark.ts';
import { STAFF_PASSWORD } from './catalogue.ts';
import { listPastOrders } from './past-orders.ts';
import { SHOP_URL, startRig } from './rig.ts';
import { buy } from './tour/shopping.ts';

const ORDERS = 30_000;
const PER_MONTH = 2500;
const STORAGE_MS = 80;
const RUNS = 3;
const BATCH = 40;

/** Measures the admin's response times in a shop with many past orders and slow storage. */
export async function* office(): AsyncIterable<Result> {
  await using rig = await startRig({ env: { ADMIN_PASSWORD: STAFF_PASSWORD } });
  const buyOne = (round: number): Promise<string> =>
    buy({ api: hc<Api>(SHOP_URL, { fetch: cookieFetch(rig.send, `192.0.2.${round}`) }).api, rig, round });
  await buyOne(0);
  const { timeZone } = settings;
  await listPastOrders(rig.store, { orders: ORDERS, perMonth: PER_MONTH, until: Date.now(), timeZone });
  const shipments = [];
  for (let round = 1; round <= BATCH; round++)
    shipments.push({ number: await buyOne(round), trackingNumber: `1Z${round}` });
  rig.faults.storageLatencyMs = STORAGE_MS;

  const { 'Last month': month } = presetRanges(dayOf(Date.now(), timeZone));
  const paths = {
    Today: 'today',
    Inventory: 'inventory',
    'An order by its number': 'orders?search=100007',
    'An order by a name that nobody has': 'orders?search=nobody',
    "A month's report": `report?from=${month.from}&to=${month.to}`,
    "A month's order lines": `report.csv?from=${month.from}&to=${month.to}&of=lines`,
    'A report of all time': 'report?from=2000-01-01&to=2999-12-31',
  };

  const headers = { Authorization: `Bearer ${STAFF_PASSWORD}` };
  const figures: Result['figures'] = {};
  const faults: string[] = [];
  const calls = (): number => rig.storageCalls.reads + rig.storageCalls.writes;
  for (const [name, path] of Object.entries(paths)) {
    const before = calls();
    const runs = await repeat(RUNS, () =>
      timed(() => rig.send(new Request(`${SHOP_URL}/api/admin/${path}`, { headers }))),
    );
    if (runs.some(({ value }) => !value.ok)) faults.push(`${name} was refused`);
    figures[name] =
      `${seconds(median(runs.map(({ ms }) => ms)))}, ${Math.round((calls() - before) / RUNS)} storage calls`;
  }
  const body = JSON.stringify({ shipments });
  const { value, ms } = await timed(() =>
    rig.send(new Request(`${SHOP_URL}/api/admin/shipments`, { method: 'POST', headers, body })),
  );
  const { saved }: { saved: unknown[] } = await value.json();
  if (saved.length < BATCH) faults.push('some orders were not shipped');
  figures[`Shipping ${BATCH} orders`] = seconds(ms);
  yield {
    title: `The admin with ${ORDERS} orders, ${PER_MONTH} a month, and ${STORAGE_MS} ms storage`,
    figures,
    faults,
  };
}
