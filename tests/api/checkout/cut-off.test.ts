import { AsyncLocalStorage } from 'node:async_hooks';
import { describe, expect, test } from 'vitest';
import { findPendingJobs } from '../../../src/server/jobs/find-jobs.ts';
import { runJob } from '../../../src/server/jobs/queue.ts';
import { sendStoredMail } from '../../../src/server/mail/outbox.ts';
import { documents } from '../../../src/server/storage/documents.ts';
import { ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { failure, failingWrites } from '../../support/network.ts';
import { skipPauses } from '../../support/pauses.ts';
import { openTestShop } from '../../support/test-shop.ts';

// No pauses between retries: a function that is cut off would spend them all.
skipPauses();

const UNITS = 500;
const announce = (t, { paymentIntentId: id }) => t.stripe.webhooks.send('payment_intent.succeeded', { id });

const NEXT_RUNS = {
  async 'a redelivered webhook, and the mail jobs'(t, checkout) {
    t.wait(5);
    await announce(t, checkout);
    await t.settled();
    for (const job of await findPendingJobs(t.shop(), 'mail')) await runJob(t.shop(), job, sendStoredMail);
  },
  'housekeeping alone': (t) => (t.wait(5), t.runHousekeeping()),
  'housekeeping after the hold has lapsed': (t) => (t.wait(15), t.runHousekeeping()),
};

/** Runs `work` as a function that dies at its call number `last`. False if it ended before that call. */
async function cutOff(t, { last, lands }, work) {
  const doomed = new AsyncLocalStorage();
  const landing = [];
  let calls = 0;
  t.intercept = async (request, proceed) => {
    if (!doomed.getStore()) return proceed(request);
    const call = ++calls;
    if (call > last || (call === last && !lands)) return failure();
    const answer = proceed(request);
    landing.push(answer);
    return call < last ? answer : answer.then(failure);
  };
  await doomed.run(true, work);
  await Promise.all(landing);
  await t.settled();
  return calls >= last;
}

/** Takes mail without SMTP, whose greeting would be most of these tests' time. */
function catchMailDirectly(t) {
  const [sent, openShop] = [[], t.shop];
  t.shop = () => ({ ...openShop(), sendMail: async (id, { to }) => void sent.push({ id, to }) });
  t.mailTo = async (address) => (await t.settled(), sent.filter(({ to }) => to === address));
}

/** Mail that left but was not marked as sent goes again, under the same Message-ID. */
async function isSentButUnmarked(t, email) {
  const [sent] = await t.mailTo(email);
  return sent && (await t.shop().store.read(documents.mail(sent.id))).letter !== null;
}

describe.each([
  { moment: 'before', lands: false },
  { moment: 'just after', lands: true },
])('an order cut off $moment each of its calls to storage and Stripe in turn', ({ lands }) => {
  test.each(Object.keys(NEXT_RUNS))('is completed once by %s', async (nextRun) => {
    const products = fixtureProducts({ tee: { variants: [{ sku: 'TEE', stock: UNITS }] } });
    const t = await openTestShop({ products });
    catchMailDirectly(t);

    let last = 0;
    for (let wasCutOff = true; wasCutOff;) {
      const cut = `cut off at call ${++last}`;
      const [shopper, email] = [t.shopper(), `shopper${last}@example.com`];
      const checkout = await shopper.reachPayment(IDS.tee, {}, { ...ZOE, email });
      await shopper.pay(checkout, { webhooks: 0 });

      wasCutOff = await cutOff(t, { last, lands }, () => announce(t, checkout));
      const copies = (await isSentButUnmarked(t, email)) ? 2 : 1;
      await NEXT_RUNS[nextRun](t, checkout);

      const mail = await t.mailTo(email);
      expect(mail, cut).toMatchObject(Array(copies).fill({ id: mail[0]?.id }));
      expect(await shopper.get('/api/orders'), cut).toHaveLength(1);
      expect(await shopper.get('/api/cart'), cut).toEqual([]);
      expect(await t.count('TEE'), cut).toEqual({ shelf: UNITS - last, held: 0 });
    }

    expect(last).toBeGreaterThan(10);
    expect(await t.orders()).toMatchObject(Array(last).fill({ flags: [] }));
    const toShop = (await t.mailTo(t.settings.contact.email)).filter(({ id }) => id.startsWith('order-'));
    expect(new Set(toShop.map(({ id }) => id)).size).toBe(last);
    expect((await t.stored('stock')).stock.soldHolds.filter(({ finishedAt }) => finishedAt === null)).toEqual(
      [],
    );
  });
});

describe('in a rush', () => {
  /** Three sales that are still being finished, and a fourth shopper who has just paid. */
  async function paidInARush() {
    const t = await openTestShop({
      products: fixtureProducts({ tee: { variants: [{ sku: 'TEE', stock: UNITS }] } }),
    });
    for (let count = 0; count < 3; count++)
      await t.shopper().buy(IDS.tee, {}, { ...ZOE, email: 'other@example.com' });
    await t.settled();
    await t.shop().store.update(documents.stock, (stock) => ({
      ...stock,
      soldHolds: stock.soldHolds.map((sale) => ({ ...sale, finishedAt: null })),
    }));
    const shopper = t.shopper();
    const checkout = await shopper.reachPayment(IDS.tee);
    await shopper.pay(checkout, { webhooks: 0 });
    return { t, shopper, checkout };
  }

  test('the webhook makes the order of a shopper who has closed the page', async () => {
    const { t, shopper, checkout } = await paidInARush();
    await announce(t, checkout);
    expect(await shopper.get('/api/orders')).toHaveLength(1);
    expect(await t.mailTo(ZOE.email)).toHaveLength(1);
  });

  test('the webhook leaves an order to the page that stored it, and housekeeping completes it', async () => {
    const { t, shopper, checkout } = await paidInARush();
    await failingWrites(t, '/mail/', () => shopper.confirm(checkout));
    await announce(t, checkout);
    expect(await t.mailTo(ZOE.email)).toEqual([]);
    await t.runHousekeeping();
    expect(await t.mailTo(ZOE.email)).toHaveLength(1);
  });
});
