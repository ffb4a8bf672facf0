import { expect, onTestFinished, test } from 'vitest';
import { LOOPBACK } from '../../tools/sandbox/loopback.ts';
import { silentServer } from '../../tools/sandbox/silent-server.ts';
import { ZOE } from '../support/customer.ts';
import { IDS } from '../support/fixture-catalogue.ts';
import { failure, isStorage, isStorageWrite, isStripe, silence } from '../support/network.ts';
import { openTestShop } from '../support/test-shop.ts';

/** Does `work` while the calls that match get `answer` instead of reaching their service. */
async function during(t, matches, answer, work) {
  await t.settled();
  const plain = t.intercept;
  t.intercept = (request, proceed) => (matches(request) ? answer(request) : proceed(request));
  const result = await work();
  t.intercept = plain;
  return result;
}

function expectToBeAskedBack({ status, body, headers }, words) {
  expect({ status, ...body }).toEqual({
    status: 503,
    code: 'unavailable',
    message: expect.stringContaining(words),
  });
  expect(headers.get('Retry-After')).toBe('5');
}

async function expectOneOrder(t, shopper) {
  expect(await shopper.get('/api/orders')).toHaveLength(1);
  expect(await t.count('COAT')).toEqual({ shelf: 2, held: 0 });
  expect(await t.mailTo(ZOE.email)).toHaveLength(1);
}

const addFails = (matches) => async (t, answer) => {
  const shopper = t.shopper();
  await shopper.add(IDS.coat);
  expectToBeAskedBack(await during(t, matches, answer, () => shopper.add(IDS.cap)), 'having trouble');
  expect(await shopper.get('/api/cart')).toMatchObject([{ sku: 'COAT' }]);
};

const orderWaits = (matches, words) => async (t, answer) => {
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.coat);
  const [, page] = await during(t, matches, answer, async () => {
    await shopper.pay(checkout, { webhooks: 0 });
    const webhook = t.stripe.webhooks.send('payment_intent.succeeded', { id: checkout.paymentIntentId });
    return Promise.all([webhook, shopper.confirm(checkout)]);
  });
  expectToBeAskedBack(page, words);
  expect(await t.orders()).toEqual([]);
  await t.stripe.webhooks.redeliver();
  await expectOneOrder(t, shopper);
};

const OUTAGES = {
  'without storage, Add says so and the bag is kept': addFails(isStorage),
  'when storage only reads, Add says so and the bag is kept': addFails(isStorageWrite),
  'a payment made without storage becomes an order on redelivery': orderWaits(isStorage, 'having trouble'),
  'a payment that Stripe cannot be asked about becomes an order on redelivery': orderWaits(
    isStripe,
    'payment provider',
  ),

  async 'without Stripe, Pay says so, keeps the hold, and works afterwards'(t, answer) {
    const shopper = t.shopper();
    await shopper.add(IDS.coat);
    expectToBeAskedBack(await during(t, isStripe, answer, () => shopper.pressPay({})), 'payment provider');
    expect(await t.count('COAT')).toEqual({ shelf: 3, held: 1 });
    expect((await shopper.pressPay({})).status).toBe(200);
  },

  async 'without Stripe, a lapsed hold that may be paid is not given away'(t, answer) {
    const [first, second] = [t.shopper(), t.shopper()];
    await first.pay(await first.reachPayment(IDS.coat), { webhooks: 0 });
    t.wait(11);
    await second.add(IDS.coat, { quantity: 3 });
    const [checkout] = await during(t, isStripe, answer, () =>
      Promise.all([second.checkOut(), t.runHousekeeping()]),
    );
    expectToBeAskedBack(checkout, 'payment provider');
    await t.runHousekeeping();
    await expectOneOrder(t, first);
  },
};

async function mailWaits(t, mend) {
  const shopper = t.shopper();
  await shopper.buy(IDS.coat);
  expect(await t.mailTo(ZOE.email)).toEqual([]);
  mend();
  await t.runHousekeeping();
  await expectOneOrder(t, shopper);
}

test.each(Object.keys(OUTAGES))('%s', async (name) => OUTAGES[name](await openTestShop(), failure));

test('without mail, an order is taken and its receipt follows', async () => {
  const t = await openTestShop();
  t.faults.mailDown = true;
  await mailWaits(t, () => (t.faults.mailDown = false));
});

// Side by side, because each has to sit out real timeouts.
test('all of that holds when the service hangs instead of failing', async () => {
  async function mailHangs(t) {
    const silent = await silentServer();
    onTestFinished(silent.close);
    const { SMTP_URL } = t.env;
    t.env.SMTP_URL = `smtp://${LOOPBACK}:${silent.port}`;
    await mailWaits(t, () => Object.assign(t.env, { SMTP_URL }));
  }
  const outages = Object.entries({ ...OUTAGES, mailHangs });
  const faults = outages.map(async ([name, outage]) =>
    outage(await openTestShop(), silence).then(
      () => [],
      (error) => [`${name}: ${error.message}`],
    ),
  );
  expect((await Promise.all(faults)).flat()).toEqual([]);
});

test('a shopper who pays and closes the tab gets an order, though the webhook is lost', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.pay(await shopper.reachPayment(IDS.coat), { webhooks: 0 });
  await t.runHousekeeping();
  await expectOneOrder(t, shopper);
});

test('a purchase happens once though the reply to every write is lost', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  t.intercept = (request, proceed) =>
    request.method === 'PUT' ? proceed(request).then(failure) : proceed(request);
  await shopper.buy(IDS.coat);
  await expectOneOrder(t, shopper);
});
