import { expect, test } from 'vitest';
import { blankCollection } from '../../../src/domain/showcase/collections.ts';
import { takeSnapshot } from '../../../tools/snapshot/take.ts';
import { ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { enterCode, issueCard, payForBag } from '../../support/gift-cards.ts';
import { SHIPMENT } from '../../support/placed-order.ts';
import { sendQuote } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const TWO_TEES = {
  code: 'TWO-TEES',
  automatic: true,
  gives: { kind: 'amount', amount: 1000 },
  minimumQuantity: 2,
  categories: ['Tees'],
};
const percentCode = (percent, terms = {}) => ({
  code: 'SECRET',
  gives: { kind: 'percent', percent },
  ...terms,
});
const create = (t, discount) => t.staff().post('/api/admin/codes', discount);

/** The tee is $19.99, and the pin stands in for a second tee, at $50.00. */
async function shopWith(...discounts) {
  const t = await openTestShop({
    products: fixtureProducts({ tee: { category: 'Tees' }, pin: { category: 'Tees' } }),
  });
  for (const discount of discounts) succeeded(await create(t, discount));
  return t;
}

async function bagOf(t, ...productIds) {
  const shopper = t.shopper();
  for (const id of productIds) succeeded(await shopper.add(id));
  return shopper;
}

const totalsOf = async (shopper) => succeeded(await shopper.checkOut()).totals;
const noteIn = async (shopper) => (await shopper.get('/api/bag')).items[0].offers[0].note;
const liveFacts = async (t, id) => (await t.shopper().get(`/api/live?ids=${id}`))[0];
const timesUsed = async (t) =>
  Object.fromEntries((await t.staff().get('/api/admin/codes')).map(({ code, used }) => [code, used]));

test('two tees save $10 with no code, and a tee with a hoodie saves nothing', async () => {
  const t = await shopWith(TWO_TEES);
  const mixed = await bagOf(t, IDS.tee, IDS.hoodie);
  expect(await noteIn(mixed)).toBe('Tees: $10.00 off when you buy 2. Add 1 more to save $10.00.');
  await payForBag(mixed);

  const two = await bagOf(t, IDS.tee, IDS.tee);
  expect(await noteIn(two)).toBe('Tees: $10.00 off when you buy 2. You save $10.00 with TWO-TEES.');
  await payForBag(two);

  expect((await t.orders()).toSorted((a, b) => a.serial - b.serial)).toMatchObject([
    { discountCode: null, totals: { discount: 0 }, payment: { amount: 11_799 } },
    { discountCode: 'TWO-TEES', totals: { discount: 1000 }, payment: { amount: 3597 }, flags: [] },
  ]);
  expect((await t.mailTo(ZOE.email)).map(({ text }) => text).join()).toContain('Saved with TWO-TEES.');
  expect(await timesUsed(t)).toEqual({ 'TWO-TEES': 1 });
});

test('tax, refunds and the report follow what was paid for each line', async () => {
  const t = await shopWith(TWO_TEES);
  t.settings = { ...t.settings, salesTax: true };
  const inIdaho = { ...ZOE, address: { ...ZOE.address, state: 'ID', postalCode: '83702' } };
  await payForBag(await bagOf(t, IDS.pin, IDS.pin, IDS.hoodie), inIdaho);

  const path = '/api/admin/orders/100001';
  await t.staff().post(`${path}/ship`, SHIPMENT);
  for (const line of [0, 1]) {
    const refund = { id: `refund-${line}`, lines: [{ line, quantity: 1 }], withShipping: false };
    succeeded(await t.staff().post(`${path}/refunds`, { ...refund, withFee: false, restock: false }));
  }
  expect((await t.orders())[0].refunds).toMatchObject([
    { amount: 4500 + 360, tax: 360 },
    { amount: 9800 + 784, tax: 784 },
  ]);
  const report = await t.staff().get('/api/admin/report?from=2026-03-01&to=2026-03-31');
  expect(report).toMatchObject({ gross: 19_800, discounts: 1000, tax: 1504 });
});

test.each([
  [10, 1000, 'TWO-TEES', 'TWO-TEES saves you as much, so SECRET is not used on this order.'],
  [5, 1000, 'TWO-TEES', 'TWO-TEES saves you more, so SECRET is not used on this order.'],
  [20, 2000, 'SECRET', null],
])(
  'beside a code for %i percent, the better applies and only it is spent',
  async (percent, discount, winner, whyUnused) => {
    const t = await shopWith(TWO_TEES, percentCode(percent, { uses: 1, oncePerCustomer: true }));
    const shopper = await bagOf(t, IDS.pin, IDS.pin);
    expect(succeeded(await enterCode(shopper, 'secret')).code).toMatchObject({ whyUnused });
    await payForBag(shopper);
    expect(await t.orders()).toMatchObject([{ discountCode: winner, totals: { discount } }]);
    expect(await timesUsed(t)).toEqual({ 'TWO-TEES': 0, SECRET: 0, [winner]: 1 });
  },
);

test('a code that lost can be used later, and its running out does not hold up a bag where it loses', async () => {
  const t = await shopWith(TWO_TEES, percentCode(5, { uses: 1, oncePerCustomer: true }));
  const bags = [await bagOf(t, IDS.pin, IDS.pin), await bagOf(t, IDS.cap), await bagOf(t, IDS.pin, IDS.pin)];
  for (const shopper of bags) succeeded(await enterCode(shopper, 'SECRET'));
  const discounts = [];
  for (const shopper of bags) {
    discounts.push((await totalsOf(shopper)).discount);
    await payForBag(shopper);
  }
  expect(discounts).toEqual([1000, 250, 1000]);
});

test('the best of several offers applies, with free shipping from an offer or a code on top', async () => {
  const tenth = { code: 'TENTH', automatic: true, gives: { kind: 'percent', percent: 10 } };
  const t = await shopWith(tenth, TWO_TEES, { code: 'SHIP', gives: { kind: 'shipping' }, uses: 5 });
  const buyTwoTees = async () => {
    const shopper = await bagOf(t, IDS.tee, IDS.tee);
    succeeded(await enterCode(shopper, 'SHIP'));
    expect(succeeded(await shopper.checkOut())).toMatchObject({
      discountCode: 'TWO-TEES',
      totals: { discount: 1000, shipping: 0, total: 2998 },
    });
    await payForBag(shopper);
  };
  await buyTwoTees();
  expect(await timesUsed(t)).toMatchObject({ SHIP: 1 });

  await create(t, { code: 'SHIPS-FREE', automatic: true, gives: { kind: 'shipping' } });
  await buyTwoTees();
  expect(await timesUsed(t)).toMatchObject({ SHIP: 1, 'TWO-TEES': 1, TENTH: 0 });
});

test('buy X, get Y says what one more would save, and is shared by the units that earned it', async () => {
  const gives = { kind: 'buyGet', buy: 1, get: 1, percent: 100 };
  const t = await shopWith({ ...TWO_TEES, code: 'BOGO', minimumQuantity: 0, gives });
  const shopper = await bagOf(t, IDS.pin);
  expect(await noteIn(shopper)).toBe('Tees: Buy 1, get 1 free. Add 1 more, such as Pin, to save $50.00.');
  await shopper.add(IDS.tee);
  await shopper.add(IDS.sticker);
  expect(await noteIn(shopper)).toBe('Tees: Buy 1, get 1 free. You save $19.99 with BOGO.');
  expect((await totalsOf(shopper)).parts.map(({ discount }) => discount)).toEqual([1428, 571, 0]);
});

test('an offer on a collection follows the collection as it is published', async () => {
  const t = await shopWith();
  const fall = (products) => ({ ...blankCollection('fall'), title: 'Fall', products });
  const save = async (value, was?) =>
    succeeded(await t.staff().call('PUT', '/api/admin/showcase', { collection: { value, was } }));
  const publish = async () =>
    (t.content = { ...t.content, publishedPatch: (await takeSnapshot(t.shop().store)).patch });
  const offer = {
    code: 'FALL',
    automatic: true,
    gives: { kind: 'percent', percent: 50 },
    collections: ['fall'],
  };
  expect((await create(t, offer)).body.fields).toEqual({
    collections: `has "fall", which is no collection's slug`,
  });

  await save(fall(['hoodie']));
  succeeded(await create(t, offer));
  const shopper = await bagOf(t, IDS.hoodie, IDS.pin);
  expect((await totalsOf(shopper)).discount).toBe(0);
  await publish();
  await save(fall(['pin']), fall(['hoodie']));
  expect((await totalsOf(shopper)).discount).toBe(4900);
  expect((await liveFacts(t, IDS.hoodie)).offer).toBe('Fall: 50% off');
});

test('an offer that ends during checkout is never charged unseen, and the shopper can still pay', async () => {
  const t = await shopWith({ ...TWO_TEES, startsAt: '2026-03-02T11:01', endsAt: '2026-03-02T11:05' });
  expect(await liveFacts(t, IDS.pin)).not.toHaveProperty('offer');
  t.wait(1);
  expect(await liveFacts(t, IDS.pin)).toMatchObject({
    offer: 'Tees: $10.00 off when you buy 2',
    changesAt: t.shop().now() + 4 * 60_000,
  });
  expect(await liveFacts(t, IDS.cap)).not.toHaveProperty('offer');
  const shopper = await bagOf(t, IDS.pin, IDS.pin);
  const checkout = succeeded(await shopper.checkOut());

  t.wait(4);
  expect(await liveFacts(t, IDS.pin)).not.toHaveProperty('offer');
  expect((await shopper.pressPay(checkout, { ...ZOE, seenTotal: 9000 })).body).toMatchObject({
    code: 'total_changed',
    message: 'The total is now $100.00.',
  });
  await payForBag(shopper);
  expect(await t.orders()).toMatchObject([{ discountCode: null, payment: { amount: 10_000 } }]);
});

test('a gift card that is bought neither earns an offer nor gets one, and one that pays leaves the offer be', async () => {
  const t = await shopWith({ ...TWO_TEES, categories: [] });
  const shopper = await bagOf(t, IDS.pin);
  const amount = 2500;
  t.settings = { ...t.settings, giftCards: { amounts: [amount] } };
  succeeded(await shopper.post('/api/cart', { giftCard: { amount, message: '' } }));
  expect((await totalsOf(shopper)).discount).toBe(0);
  await shopper.add(IDS.pin);
  await enterCode(shopper, (await issueCard(t.staff(), 20_000)).code);
  expect(await totalsOf(shopper)).toMatchObject({
    total: 9000 + amount,
    parts: [{ discount: 1000 }, { discount: 0 }],
    giftCards: [{ amount: 9000 }],
  });
});

test('an order that staff enter gets no offer, and nor does a quote', async () => {
  const t = await shopWith({ ...TWO_TEES, categories: [] });
  const sale = { id: 'at-the-stall', pay: 'in_person', lines: [{ sku: 'PIN', quantity: 2 }] };
  succeeded(await t.staff().post('/api/admin/orders', sale));
  expect(await t.orders()).toMatchObject([{ discountCode: null, totals: { discount: 0 } }]);

  const { acceptance } = await sendQuote(t.staff(), { terms: { discountPercent: 0, shipping: 0 } });
  const shopper = await bagOf(t, IDS.pin, IDS.pin);
  const payment = await shopper.post('/api/create-payment-intent', { ...ZOE, quote: acceptance });
  expect(succeeded(payment).totals).toMatchObject({ discount: 0, total: 29_990 });
});

test('no typed code reaches a shopper who has not typed it, or the build', async () => {
  const t = await shopWith(TWO_TEES, percentCode(90));
  const shopper = await bagOf(t, IDS.tee, IDS.tee);
  const seen = [
    await shopper.get('/api/bag'),
    (await shopper.checkOut()).body,
    await takeSnapshot(t.shop().store),
  ];
  for (const text of seen.map((each) => JSON.stringify(each))) {
    expect(text).toContain('TWO-TEES');
    expect(text).not.toContain('SECRET');
  }
  expect(JSON.stringify(await shopper.get('/api/live'))).not.toMatch(/SECRET|90%/);
});

test("an offer's name, typed or linked, does not replace the shopper's code", async () => {
  const t = await shopWith(TWO_TEES, percentCode(90));
  const shopper = await bagOf(t, IDS.tee);
  await enterCode(shopper, 'SECRET');
  expect((await enterCode(shopper, 'two-tees')).body.message).toBe(
    'TWO-TEES needs no code. It applies by itself.',
  );
  expect((await shopper.call('GET', '/api/discount/TWO-TEES')).headers.get('Location')).toContain('added');
  expect((await shopper.get('/api/bag')).code.code).toBe('SECRET');
});

test('a typed code can need a number of the units that it covers', async () => {
  const t = await shopWith({ ...TWO_TEES, automatic: false });
  const shopper = await bagOf(t, IDS.tee, IDS.hoodie);
  expect((await enterCode(shopper, 'TWO-TEES')).body.message).toBe(
    'TWO-TEES needs 1 more of the items that it is for.',
  );
  await shopper.add(IDS.pin);
  expect((await totalsOf(shopper)).discount).toBe(0);
  await enterCode(shopper, 'TWO-TEES');
  expect((await totalsOf(shopper)).discount).toBe(1000);
});

test('nothing about an automatic offer can stop a sale: it takes no limit, and may be unreadable', async () => {
  const t = await shopWith(TWO_TEES);
  const limited = await create(t, { ...TWO_TEES, code: 'FEW', uses: 5, oncePerCustomer: true });
  expect(Object.keys(limited.body.fields)).toEqual(['uses', 'oncePerCustomer']);

  await t.overwrite('discounts', 'not JSON');
  await payForBag(await bagOf(t, IDS.pin, IDS.pin));
  expect(await t.orders()).toMatchObject([{ totals: { total: 10_000 } }]);
});

test('an offer costs an add one storage call, and a refused add none', async () => {
  const t = await shopWith(TWO_TEES);
  const readsBy = async (options) => {
    t.calls.length = 0;
    await t.shopper().add(IDS.hoodie, options);
    return t.calls.filter(({ url }) => url.endsWith('/discounts')).length;
  };
  expect([await readsBy({ size: 'L' }), await readsBy({ size: 'S' })]).toEqual([1, 0]);
});

test('importing adds the new codes once, and leaves a code that the shop has', async () => {
  const t = await shopWith(percentCode(10));
  const discounts = [percentCode(90), { code: 'SHIP', gives: { kind: 'shipping' } }];
  const send = async (preview) =>
    succeeded(await t.staff().post('/api/admin/imports', { discounts, preview })).discounts;
  expect([await send(true), await send(false), await send(false)]).toEqual([
    { added: 1, known: 1 },
    { added: 1, known: 1 },
    { added: 0, known: 2 },
  ]);
  expect((await t.staff().get('/api/admin/codes')).map(({ gives }) => gives)).toEqual([
    { kind: 'shipping', rates: ['standard'] },
    { kind: 'percent', percent: 10 },
  ]);
});
