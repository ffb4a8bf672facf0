// Creates sample orders, shipments, refunds and returns by calling the real API routes with the shop's clock
// set to past dates. It writes no reviews.
import { hc } from 'hono/client';
import { content } from '../../../src/catalogue/content-folder.ts';
import { products } from '../../../src/catalogue/products.ts';
import { settings } from '../../../src/catalogue/settings.ts';
import { jsonOrThrow, newIdempotencyKey } from '../../../src/client/api.ts';
import { DAY, HOUR } from '../../../src/domain/dates.ts';
import { api, type Api } from '../../../src/server/api/app.ts';
import { runHousekeeping } from '../../../src/server/housekeeping/housekeeping.ts';
import { openShop, type Shop } from '../../../src/server/shop.ts';
import { updateHealth } from '../../../src/server/storage/health-record.ts';
import { REQUEST_TIMING } from '../../../src/server/storage/storage-fetch.ts';
import { addToMonths } from '../../../src/server/traffic/hits.ts';
import { cookieFetch } from '../cookie-fetch.ts';
import { trackDeferred } from '../deferred.ts';
import { contextFor } from '../site/functions.ts';
import type { StandIns } from '../stand-ins.ts';
import { GOOD_CARD } from '../stripe/cards.ts';
import { pay } from '../stripe/pay.ts';
import { SAMPLE_DOMAIN } from './sample-domain.ts';
import { planHits, planSales, type Sale } from './plan.ts';

type Routes = ReturnType<typeof hc<Api>>['api'];

interface Step {
  at: number;
  take(): Promise<unknown>;
}

const PASSWORD = 'sample-trade';
const ONE = { line: 0, quantity: 1 };

/**
 * Fills an empty shop with made-up orders, and returns how many. A shop with orders is left alone. It always
 * uses the local fakes of Stripe and mail, whatever .env holds.
 */
export async function addSampleTrade(url: string, { env, stripe }: StandIns, count: number): Promise<number> {
  const today = Date.now();
  let now = today;
  const deferred = trackDeferred();
  const shop = (): Shop =>
    openShop({
      settings,
      products,
      content,
      env: { ...env.stripe, ...env.mail, URL: url, ADMIN_PASSWORD: PASSWORD },
      deployContext: 'dev',
      waitUntil: deferred.add,
      fetch,
      storageTiming: REQUEST_TIMING,
      now: () => now,
    });
  const send = async (request: Request): Promise<Response> =>
    api.fetch(request, { shop: shop(), address: contextFor(request, deferred.add).ip });
  const visitor = (n: number): Routes =>
    hc<Api>(url, { fetch: cookieFetch(send, `2001:db8:${n.toString(16)}::1`) }).api;
  const { admin } = hc<Api>(url, {
    fetch: cookieFetch(send, '::1'),
    headers: { Authorization: `Bearer ${PASSWORD}` },
  }).api;

  if ((await jsonOrThrow(admin.orders.$get({ query: {} }))).rows.length > 0) return 0;
  const sales = planSales(await jsonOrThrow(visitor(0).products.$get()), count, today);
  if (sales.length === 0) return 0;
  // The simulated month has no Stripe webhooks and no runs of housekeeping (the scheduled function). Record both
  // as seen today, so that the shop's health checks do not report them as broken.
  await updateHealth(shop(), () => ({ webhookAt: today, housekeepingAt: today }));

  function stepsOf({ at, arrival, customer, items }: Sale, n: number): Step[] {
    const order = admin.orders[':serial'];
    const param = { serial: '' };
    async function buy(): Promise<void> {
      const routes = visitor(n + 1);
      for (const { sku, ...item } of items)
        await jsonOrThrow(routes.cart.$post({ json: { ...item, arrival } }));
      const { paymentIntentId, clientSecret } = await jsonOrThrow(
        routes['create-payment-intent'].$post({ json: customer }),
      );
      // No webhook is sent, since it would date the order by the real clock.
      await pay(stripe, { clientSecret, card: GOOD_CARD }, 0).announced;
      const { number } = await jsonOrThrow(routes.checkout.confirm.$post({ json: { paymentIntentId } }));
      param.serial = number.replace(/^.*\D/, '');
      // Let the order's background work (e-mails and indexing) finish before the fake clock moves on, so that
      // it gets the same date.
      await deferred.drained();
    }
    const after = (ms: number, take: Step['take']): Step => ({ at: at + ms, take });
    const tracking = { carrier: 'UPS', trackingNumber: `SAMPLE${1000 + n}` } as const;
    const refund = {
      id: newIdempotencyKey(),
      lines: [ONE],
      withShipping: false,
      withFee: false,
      restock: true,
    };
    const sendBack = { id: newIdempotencyKey(), reason: 'Sample: too small.', items: [ONE] };

    if (n % 23 === 11)
      return [
        after(0, buy),
        after(HOUR, () => jsonOrThrow(order.cancel.$post({ param, json: { restock: true } }))),
      ];
    return [
      after(0, buy),
      after(30 * HOUR, () => jsonOrThrow(order.ship.$post({ param, json: tracking }))),
      after(4 * DAY, () => jsonOrThrow(order.deliver.$post({ param, query: {} }))),
      ...(n % 19 === 1
        ? [after(6 * DAY, () => jsonOrThrow(order.refunds.$post({ param, json: refund })))]
        : []),
      ...(n % 38 === 2
        ? [after(7 * DAY, () => jsonOrThrow(order.returns.$post({ param, json: sendBack })))]
        : []),
    ];
  }

  // Restocks as many units as will be sold, so the counts end about as they began.
  const sold = Map.groupBy(
    sales.flatMap(({ items }) => items),
    ({ sku }) => sku,
  );
  const delivery = {
    reason: 'Sample delivery',
    changes: [...sold].map(([sku, units]) => ({ sku, by: units.length })),
  };
  const question = {
    name: 'Sample Shopper',
    email: `asker@${SAMPLE_DOMAIN}`,
    subject: 'Sample: sizing',
    message: 'I am between two sizes. Which should I take?',
  };
  const steps: Step[] = [
    { at: today - 31 * DAY, take: () => jsonOrThrow(admin.inventory.adjustments.$post({ json: delivery })) },
    ...sales.flatMap(stepsOf),
    { at: today - 3 * HOUR, take: () => jsonOrThrow(visitor(0).contact.$post({ json: question })) },
    { at: today, take: () => runHousekeeping(shop()) },
  ];
  // Orders and refunds take their dates from Stripe, so the fake Stripe uses the simulated clock while the steps
  // run.
  const realNow = stripe.now;
  stripe.now = () => now;
  for (const { at, take } of steps.filter((step) => step.at <= today).sort((a, b) => a.at - b.at)) {
    now = at;
    await take();
    await deferred.drained();
  }
  stripe.now = realNow;
  await addToMonths(shop(), planHits(sales, settings.timeZone));
  return sales.length;
}
