import { hc } from 'hono/client';
import { settings } from '../../src/catalogue/settings.ts';
import { dayOf } from '../../src/domain/dates.ts';
import { presetRanges } from '../../src/domain/reports/periods.ts';
import type { Api } from '../../src/server/api/app.ts';
import { cookieFetch } from '../sandbox/cookie-fetch.ts';
import { seconds, timed, type Result } from './benchmark.ts';
import { STAFF_PASSWORD } from './catalogue.ts';
import { listPastOrders } from './past-orders.ts';
import { requestTimer } from './request-timer.ts';
import { SHOP_URL, startRig } from './rig.ts';
import { buy } from './tour/shopping.ts';

const ORDERS = 30_000;
const PER_MONTH = 2500;
const STORAGE_MS = 80;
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
  const { measure, figures, faults } = requestTimer(rig);
  for (const [name, path] of Object.entries(paths))
    await measure(name, () => rig.send(new Request(`${SHOP_URL}/api/admin/${path}`, { headers })));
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
