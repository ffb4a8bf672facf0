import { expect, test } from 'vitest';
import { IDS } from '../../support/fixture-catalogue.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { OLD_REVIEW, REVIEW } from '../../support/write-samples.ts';

const path = `/api/products/${IDS.cap}/reviews`;
const upload = (t, reviews, preview = false) => t.staff().post('/api/admin/reviews', { reviews, preview });
const many = (from, length) =>
  Array.from({ length }, (_, index) => ({
    ...OLD_REVIEW,
    title: `Number ${from + index}`,
    comment: 'Fits well. '.repeat(20),
    createdAt: new Date(Date.UTC(2020, 0, 1, from + index)).toISOString(),
  }));

test('old reviews keep their dates, are marked, and arrive once however often they are sent', async () => {
  const t = await openTestShop();
  await t.shopper().post(path, REVIEW);
  const file = [
    { ...OLD_REVIEW, handle: 'CAP', rating: 2, reply: 'Sorry.' },
    { ...OLD_REVIEW, handle: 'gone' },
  ];
  expect((await upload(t, file, true)).body).toEqual({
    added: 1,
    known: 0,
    refused: [{ index: 1, reason: 'No product has this handle.' }],
  });
  expect(await t.shopper().get(path)).toHaveLength(1);

  await Promise.all([1, 2].map(() => upload(t, file)));
  expect((await upload(t, [{ ...file[0], createdAt: '2025-06-29T12:00:00Z' }])).body).toMatchObject({
    added: 0,
    known: 1,
  });
  expect(await t.shopper().get(`${path}?page=1`)).toMatchObject([
    { rating: 5 },
    { createdAt: '2025-06-29T23:41:16.000Z', imported: true, verified: false, reply: 'Sorry.' },
  ]);
  expect(await t.shopper().get(`/api/products/${IDS.cap}/rating`)).toEqual({
    averageRating: 3.5,
    totalReviews: 2,
  });
});

test('a page that was read before shows a reply, and loses a hidden review', async () => {
  const t = await openTestShop();
  await upload(t, many(0, 2));
  const page = () => t.shopper().get(`${path}?page=1`);
  const [first, second] = await page();
  await t.staff().call('PATCH', `/api/admin/reviews/${first.id}`, { reply: 'Thanks!' });
  await t.staff().call('PATCH', `/api/admin/reviews/${second.id}`, { hiddenBecause: 'Abusive' });
  expect(await page()).toEqual([{ ...first, reply: 'Thanks!' }]);
  await t.staff().call('PATCH', `/api/admin/reviews/${first.id}`, { reply: '' });
  expect(await page()).toEqual([first]);
});

test('with 1,000 reviews, a page and a vote each move a few kilobytes', async () => {
  const t = await openTestShop();
  for (const from of [500, 0]) await upload(t, many(from, 500));
  const page = () => t.shopper().get(`${path}?page=2`);
  const reviews = await page();
  expect(reviews.map(({ title }) => title)).toEqual(
    many(980, 10)
      .map(({ title }) => title)
      .reverse(),
  );
  const vote = () => t.shopper().post(`/api/reviews/${reviews[0].id}/helpful`);
  await vote();

  let bytes = 0;
  t.intercept = async (request, proceed) => {
    bytes += (await request.clone().text()).length;
    const response = await proceed(request);
    bytes += (await response.clone().text()).length;
    return response;
  };
  await vote();
  expect((await page())[0].helpfulCount).toBe(2);
  expect(bytes).toBeLessThan(25_000);
});
