import { expect, test } from 'vitest';
import { config as apiConfig } from '../../functions/api.ts';
import { config as webhookConfig } from '../../functions/webhook.ts';
import { handleApiRequest } from '../../src/server/netlify.ts';
import { IDS } from '../support/fixture-catalogue.ts';
import { failingWrites } from '../support/network.ts';
import { openTestShop } from '../support/test-shop.ts';
import { REVIEW } from '../support/write-samples.ts';

const FROM_ONE = { 'X-Forwarded-For': '203.0.113.9' };
const REVIEWS = `/api/products/${IDS.cap}/reviews`;

test('of a burst of guesses at the password, at most ten are judged, and the right one gets no shortcut', async () => {
  const t = await openTestShop();
  const guess = (password) =>
    t.shopper({ ...FROM_ONE, Authorization: `Bearer ${password}` }).call('GET', '/api/admin/session');
  // The right guess has read the counter, and then waits for all the others.
  const others = Promise.withResolvers();
  const hasRead = Promise.withResolvers();
  t.intercept = async (request, proceed) => {
    t.intercept = (next, go) => go(next);
    const response = await proceed(request);
    hasRead.resolve();
    await others.promise;
    return response;
  };
  const right = guess(t.env.ADMIN_PASSWORD);
  await hasRead.promise;
  const wrong = await Promise.all(Array.from({ length: 30 }, (_, index) => guess(`wrong-${index}`)));
  others.resolve();
  expect(wrong.filter(({ status }) => status === 401)).toHaveLength(10);
  expect((await right).status).toBe(429);
});

test('a password with a curly apostrophe works as the page sends it', async () => {
  const ADMIN_PASSWORD = 'it’s a long password';
  const t = await openTestShop({ env: { ADMIN_PASSWORD } });
  const staff = t.shopper({ Authorization: `Bearer ${encodeURIComponent(ADMIN_PASSWORD)}` });
  expect((await staff.call('GET', '/api/admin/session')).status).toBe(200);
});

test('a burst of new browsers from one network leaves no more bags than a trickle would', async () => {
  const t = await openTestShop();
  for (let count = 0; count < 95; count++) await t.shopper(FROM_ONE).add(IDS.cap);
  const burst = await Promise.all(Array.from({ length: 10 }, () => t.shopper(FROM_ONE).add(IDS.cap)));
  await t.settled();
  expect(burst.map(({ status }) => status).sort()).toEqual([...Array(5).fill(200), ...Array(5).fill(429)]);
  expect(await t.blobs().list('bags/')).toHaveLength(100);
});

test('a new bag is kept when its counter cannot be written, and the failure is logged', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  expect((await failingWrites(t, '/tallies/', () => shopper.add(IDS.cap))).status).toBe(200);
  expect(await shopper.get('/api/cart')).toHaveLength(1);
  expect(t.logs().map((line) => JSON.parse(line).event)).toEqual(['rate-limit']);
});

test('an earlier production deploy answers nothing', async () => {
  const context = { deploy: { context: 'production', published: false } };
  const response = await handleApiRequest(new Request('https://old.example/api/admin/orders'), context);
  expect([response.status, (await response.json()).code]).toEqual([410, 'old_deploy']);
});

test("one network can start only so many bags, and Netlify's own limit spares the webhook", async () => {
  const t = await openTestShop();
  const first = t.shopper(FROM_ONE);
  await first.add(IDS.cap);
  for (let count = 0; count < 104; count++) await t.shopper(FROM_ONE).add(IDS.cap);
  expect(await t.blobs().list('bags/')).toHaveLength(100);
  expect((await first.add(IDS.cap)).status).toBe(200);

  expect(apiConfig).toMatchObject({
    excludedPath: webhookConfig.path,
    rateLimit: { aggregateBy: ['ip', 'domain'] },
  });
  expect(webhookConfig.rateLimit).toBeUndefined();
});

test('a double click on Helpful without a cookie counts once, and a browser has one review of a product', async () => {
  const t = await openTestShop();
  const author = t.shopper();
  const { id } = (await author.post(REVIEWS, REVIEW)).body;
  expect((await author.post(REVIEWS, { ...REVIEW, title: 'Again' })).body.message).toContain(
    'already reviewed',
  );
  await Promise.all([1, 2].map(() => t.shopper(FROM_ONE).post(`/api/reviews/${id}/helpful`)));
  expect(await author.get(REVIEWS)).toMatchObject([{ helpfulCount: 1 }]);
});

test('two new browsers on one network both count when they press Helpful', async () => {
  const t = await openTestShop();
  const { id } = (await t.shopper().post(REVIEWS, REVIEW)).body;
  for (const press of ['first-press', 'other-press'])
    await t.shopper(FROM_ONE).post(`/api/reviews/${id}/helpful`, { id: press });
  expect(await t.shopper().get(REVIEWS)).toMatchObject([{ helpfulCount: 2 }]);
});

test("staff hide many reviews at once, and hidden ones do not fill a product's limit", async () => {
  const t = await openTestShop();
  await t.shopper().post(REVIEWS, REVIEW);
  const key = `reviews/${IDS.cap}`;
  const { data, ...envelope } = JSON.parse((await t.blobs().get(key)).text);
  const reviews = Array.from({ length: 9999 }, (_, index) => ({
    ...data.reviews[0],
    id: data.reviews[0].id + index,
  }));
  await t.overwrite(key, JSON.stringify({ ...envelope, data: { ...data, reviews } }));
  const review = async () => (await t.shopper().post(REVIEWS, { ...REVIEW, title: 'Honest' })).status;
  expect(await review()).toBe(409);

  const [id, ...also] = reviews.slice(0, 500).map((each) => each.id);
  await t.staff().call('PATCH', `/api/admin/reviews/${id}`, { hiddenBecause: 'Suspected fake', also });
  expect(await review()).toBe(201);
  expect((await t.shopper().get(`/api/products/${IDS.cap}/rating`)).totalReviews).toBe(9500);
});
