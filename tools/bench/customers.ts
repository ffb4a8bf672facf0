import { hc } from 'hono/client';
import { jsonOrThrow } from '../../src/client/api.ts';
import { addDays } from '../../src/domain/dates.ts';
import type { CustomerToImport, OrderToImport } from '../../src/domain/imports/import.schema.ts';
import { IMPORT_LIMITS } from '../../src/domain/imports/limits.ts';
import { inChunks } from '../../src/domain/lists.ts';
import type { Api } from '../../src/server/api/app.ts';
import { idFor } from '../../src/server/platform/ids.ts';
import { cookieFetch } from '../sandbox/cookie-fetch.ts';
import type { Result } from './benchmark.ts';
import { STAFF_PASSWORD } from './catalogue.ts';
import { requestTimer } from './request-timer.ts';
import { SHOP_URL, startRig } from './rig.ts';

const CUSTOMERS = 30_000;
const ORDERS = 15_000;
const STORAGE_MS = 80;
const MOST_CALLS = 20;

/** A made-up person whose name compresses no better than a real one. */
function personAt(index: number): Pick<CustomerToImport, 'name' | 'email' | 'address'> {
  const word = idFor(String(index)).slice(0, 8);
  return {
    name: `Shopper ${word}`,
    email: `${word}.${index}@example.com`,
    address: [`${index} Main St`, 'Bozeman, MT 59715'],
  };
}

function orderAt(index: number): OrderToImport {
  const total = 3400 + (index % 7) * 1250;
  return {
    ...personAt(index % (ORDERS / 3)),
    number: `#${1001 + index}`,
    day: addDays('2022-01-01', Math.floor(index / 10)),
    isPaid: true,
    isCancelled: false,
    isUnshipped: false,
    lines: [{ name: `Tee ${index % 60} - M`, sku: `TEE-${index % 60}`, quantity: 1, unitPrice: total }],
    discount: 0,
    discountCode: '',
    shipping: 0,
    tax: 0,
    total,
    refunded: 0,
    note: '',
  };
}

/** Imports a large shop's customers and orders, and measures the last request of each import and the admin's screens. */
export async function* customers(): AsyncIterable<Result> {
  await using rig = await startRig({ env: { ADMIN_PASSWORD: STAFF_PASSWORD } });
  const headers = { Authorization: `Bearer ${STAFF_PASSWORD}` };
  const { admin } = hc<Api>(SHOP_URL, { fetch: cookieFetch(rig.send, '192.0.2.1'), headers }).api;
  const people = Array.from({ length: CUSTOMERS }, (_, index) => ({
    ...personAt(index),
    tags: [],
    note: '',
    acceptsMail: index % 2 === 0,
  }));
  const orders = Array.from({ length: ORDERS }, (_, index) => orderAt(index));
  const [firstPeople, ...otherPeople] = inChunks(people, IMPORT_LIMITS.customersAtOnce);
  const [firstOrders, ...otherOrders] = inChunks(orders, IMPORT_LIMITS.ordersAtOnce);
  for (const batch of otherPeople) await jsonOrThrow(admin.imports.$post({ json: { customers: batch } }));
  for (const batch of otherOrders) await jsonOrThrow(admin.imports.$post({ json: { orders: batch } }));
  const id = (await jsonOrThrow(admin.customers.$get())).rows[0]?.id ?? '';
  rig.faults.storageLatencyMs = STORAGE_MS;

  const { measure, figures, faults } = requestTimer(rig);
  await measure('The list', () => admin.customers.$get({ query: { sort: 'spent' } }), {
    mostCalls: MOST_CALLS,
  });
  await measure('A search', () => admin.customers.$get({ query: { search: 'shopper 4e0' } }), {
    mostCalls: MOST_CALLS,
  });
  await measure("A customer's page", () => admin.customers[':id'].$get({ param: { id } }), {
    mostCalls: MOST_CALLS,
  });
  await measure('The export', () => admin.customers.$get({ query: { download: 'true' } }));
  await measure('An imported order by its number', () => admin.orders.$get({ query: { search: '#9000' } }));
  await measure(
    'Importing the last 250 orders',
    () => admin.imports.$post({ json: { orders: firstOrders } }),
    { runs: 1 },
  );
  await measure(
    'Importing the last 250 customers',
    () => admin.imports.$post({ json: { customers: firstPeople } }),
    { runs: 1 },
  );
  yield {
    title: `The admin with ${CUSTOMERS} customers, ${ORDERS} imported orders and ${STORAGE_MS} ms storage`,
    figures,
    faults,
  };
}
