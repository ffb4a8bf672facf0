import { expect, test } from 'vitest';
import { readConfig } from '../../src/server/platform/config.ts';
import { documents } from '../../src/server/storage/documents.ts';
import { readReviewsFile } from '../../src/spreadsheets/reviews/reviews-file.ts';
import { ADMIN_PASSWORD, ZOE } from '../support/customer.ts';
import { fixtureProducts, IDS } from '../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../support/placed-order.ts';
import { succeeded } from '../support/shopper.ts';
import { editProduct, TEN_OFF } from '../support/staff-edits.ts';
import { openTestShop } from '../support/test-shop.ts';

const LIVE_KEYS = {
  STRIPE_SECRET_KEY: `sk_live_${'a'.repeat(30)}`,
  PUBLIC_STRIPE_PUBLISHABLE_KEY: 'pk_live_a',
};
const createCode = async (t, terms) =>
  succeeded(await t.staff().post('/api/admin/codes', { ...TEN_OFF, ...terms }));
async function withCode(t) {
  const shopper = t.shopper();
  await shopper.get('/api/discount/TEN-OFF');
  return shopper;
}

test('with live keys, test orders are in no list or report, and their units come back', async () => {
  const t = await openTestShop();
  await placeOrder(t, IDS.coat);
  await (await placeOrder(t, IDS.coat)).post('ship', SHIPMENT);
  const mails = (await t.mailTo(ZOE.email)).length;
  Object.assign(t.env, LIVE_KEYS, { USE_LIVE_SERVICES: '1' });
  expect(await t.staff().get('/api/admin/labels.csv')).not.toContain('PS-');
  expect((await t.staff().get('/api/admin/orders')).counts).toMatchObject({ open: 0, shipped: 0 });
  expect(await t.staff().get('/api/admin/report?from=2026-03-01&to=2026-03-31')).toMatchObject({
    orders: 0,
    paid: 0,
  });
  expect([await t.onHand('COAT'), (await t.mailTo(ZOE.email)).length]).toEqual([
    { shelf: 3, toShip: 0 },
    mails,
  ]);
});

test.each([
  ['production', {}, true],
  ['deploy-preview', { USE_LIVE_SERVICES: '1' }, false],
  ['branch-deploy', {}, false],
  ['dev', {}, false],
  ['dev', { USE_LIVE_SERVICES: '1' }, true],
])('in %s with %o, live keys and a real relay are used: %s', (context, extra, isUsed) => {
  const { stripe, smtpUrl } = readConfig(
    { ...LIVE_KEYS, STRIPE_WEBHOOK_SECRET: 'whsec_a', SMTP_URL: 'smtps://relay.invalid', ...extra },
    context,
  );
  expect([Boolean(stripe), Boolean(smtpUrl)]).toEqual([isUsed, isUsed]);
});

test('a session stays ended when the admin password is changed back', async () => {
  const t = await openTestShop();
  const owner = t.shopper();
  await owner.call('POST', '/api/admin/session', {}, { Authorization: `Bearer ${ADMIN_PASSWORD}` });
  const status = async () => (await owner.call('GET', '/api/admin/session')).status;
  expect(await status()).toBe(200);
  await t.settled();
  t.env.ADMIN_PASSWORD = 'another';
  await t.runHousekeeping();
  t.env.ADMIN_PASSWORD = ADMIN_PASSWORD;
  expect(await status()).toBe(401);
});

test('a new free-shipping code covers the usual rate, and a stored one every rate', async () => {
  const t = await openTestShop();
  await createCode(t, { gives: { kind: 'shipping' } });
  const shippingBy = async (rate) =>
    (await (await withCode(t)).buy(IDS.tee, {}, { ...ZOE, rate })).totals.shipping;
  expect([await shippingBy('standard'), await shippingBy('express')]).toEqual([0, 1499]);
  await t.shop().store.update(documents.discounts, ([code]) => [{ ...code, gives: { kind: 'shipping' } }]);
  expect(await shippingBy('express')).toBe(0);
});

test('refunding a whole unshipped order gives back the use of its code', async () => {
  const t = await openTestShop();
  await createCode(t, { uses: 1, oncePerCustomer: true });
  await (await withCode(t)).buy(IDS.cap);
  await t
    .staff()
    .post('/api/admin/orders/100001/refunds', { id: 'all-of-it', lines: [{ line: 0, quantity: 1 }] });
  expect((await (await withCode(t)).buy(IDS.cap)).totals.discount).toBe(500);
  expect(await t.staff().get('/api/admin/codes')).toMatchObject([{ used: 1 }]);
});

test('a limit counts orders from before it was set, and the rest of the bag stays held', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  await t.settled();
  await editProduct(t, IDS.cap, { limitPerCustomer: 1 });
  const shopper = t.shopper();
  for (const id of [IDS.cap, IDS.coat]) await shopper.add(id);
  const { body } = await shopper.pressPay(succeeded(await shopper.checkOut()));
  expect(body).toMatchObject({
    code: 'customer_limit',
    message: expect.stringContaining('the rest is still held'),
  });
  expect([(await t.count('CAP')).held, (await t.count('COAT')).held]).toEqual([0, 1]);
  expect((await shopper.get('/api/bag')).isHeld).toBe(true);
  await t.staff().call('DELETE', `/api/admin/products/${IDS.coat}/holds`);
  expect((await shopper.get('/api/bag')).isHeld).toBe(false);
});

test('imported reviews that were never approved wait for staff, and show no e-mail address', async () => {
  const t = await openTestShop();
  const file =
    'product_handle,rating,review_date,body,reviewer_name,curated\ncap,5,2026-01-01,Good,kay@example.com,ok\ncap,1,2026-01-02,Hm,Lee,not-yet\n';
  await t.staff().post('/api/admin/reviews', { reviews: readReviewsFile(Buffer.from(file)).rows });
  expect(await t.shopper().get(`/api/products/${IDS.cap}/reviews`)).toMatchObject([
    { customerName: 'Anonymous' },
  ]);
  expect((await t.staff().get('/api/admin/reviews')).reviews[0].hiddenBecause).toBe('Not approved yet');
});

test('the feed says who a product is for', async () => {
  const images = [{ src: 'https://pictures.invalid/cap.jpg' }];
  const t = await openTestShop({
    products: fixtureProducts({ cap: { images, gender: 'female', ageGroup: 'kids' } }),
  });
  expect(await t.shopper().get('/api/feed.xml')).toContain(
    '<g:gender>female</g:gender><g:age_group>kids</g:age_group>',
  );
});
