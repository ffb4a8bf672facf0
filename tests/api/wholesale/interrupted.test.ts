// Quotes, pay links and bank transfers whose request fails part of the way, or whose counters are lost.
import { expect, test } from 'vitest';
import { applyErasure, planErasure } from '../../../src/server/erasure/erase.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { failure, failingWrites } from '../../support/network.ts';
import { BUSINESS, OFFER, sendQuote, TEN_SHOES } from '../../support/sent-quote.ts';
import { openTestShop } from '../../support/test-shop.ts';

const makeLink = (t, id) =>
  t.staff().post('/api/admin/orders', {
    id,
    pay: 'link',
    lines: [{ sku: 'COAT', quantity: 1 }],
    buyer: { email: ZOE.email },
  });
const transfer = (t, path) => t.staff().post(`${path}/transfer`, { ...ZOE, revision: 2 });

test("with the count of quotes rolled back, a new pay link is never another customer's quote", async () => {
  const t = await openTestShop();
  await makeLink(t, 'the-first-link');
  const older = (await t.blobs().get('quote-list')).text;
  await sendQuote(t.staff());
  await t.overwrite('quote-list', older);

  const { number, link } = (await makeLink(t, 'the-second-link')).body;
  expect(number).toBe('PS-Q1003');
  expect((await t.shopper().get(`/api/quotes/${link.split('key=')[1]}`)).business.email).toBe(ZOE.email);
  expect((await makeLink(t, 'the-second-link')).body.link).toBe(link);
});

test('a quote request that could not be stored is taken when it comes again with a correction', async () => {
  const t = await openTestShop();
  const send = (businessInfo) =>
    t.shopper().post('/api/bulk-quote', { id: 'request-one', businessInfo, items: TEN_SHOES });
  expect((await failingWrites(t, '/quotes/', () => send(BUSINESS))).status).toBe(503);
  expect((await send({ ...BUSINESS, phone: '406 555 0100' })).body.number).toBe('PS-Q1001');
  t.wait(5);
  await t.runHousekeeping();
  expect(await t.stored('jobs/soon/')).toEqual({});
});

test('a pay link whose mail could not be stored is mailed by housekeeping', async () => {
  const t = await openTestShop();
  expect((await failingWrites(t, '/mail/', () => makeLink(t, 'the-only-link'))).status).toBe(503);
  await t.runHousekeeping();
  expect(await t.mailTo(ZOE.email)).toHaveLength(1);
});

test('a transfer that is cut off after its order is stored stays one order, even if the stock is then lost', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  const { path } = await sendQuote(t.staff());
  const plain = t.intercept;
  t.intercept = async (request, proceed) => {
    const answer = await proceed(request);
    if (request.method === 'PUT' && request.url.endsWith('/orders/100002')) t.intercept = failure;
    return answer;
  };
  expect((await transfer(t, path)).status).toBe(503);
  await t.settled();
  t.intercept = plain;
  await t.loseStockUnnoticed();
  await t.runHousekeeping();

  expect(await t.staff().get(path)).toMatchObject({ status: 'paid', order: { number: 'PS-100002' } });
  expect((await t.staff().get('/api/admin/orders')).rows).toHaveLength(2);
  expect(await t.orders()).toHaveLength(2);
});

test('while a transfer is being recorded, its buyer cannot pay by card and staff cannot revise the quote', async () => {
  const t = await openTestShop();
  const { path, acceptance } = await sendQuote(t.staff());
  await failingWrites(t, '/stock', () => transfer(t, path));
  expect((await t.shopper().post('/api/quotes/accept', acceptance)).status).toBe(409);
  expect((await t.staff().call('PUT', path, { ...OFFER, revision: 2 })).status).toBe(409);
  await t.runHousekeeping();
  expect(await t.orders()).toMatchObject([{ payment: { kind: 'transfer' } }]);
});

test('erasing a person whose transfer is not yet an order warns of it, and leaves nothing of them', async () => {
  const t = await openTestShop();
  const { path } = await sendQuote(t.staff());
  await failingWrites(t, '/orders/', () => transfer(t, path));
  const plan = await planErasure(t.shop(), ZOE.email);
  expect(plan.needs.join()).toContain('still being made');
  await applyErasure(t.shop(), plan);
  expect(JSON.stringify(await t.stored())).not.toContain(ZOE.email);
});
