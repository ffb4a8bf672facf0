import { expect, test } from 'vitest';
import { IDS } from '../../support/fixture-catalogue.ts';
import { openTestShop } from '../../support/test-shop.ts';

const REVIEW = {
  customerName: 'Ana',
  rating: 5,
  title: 'Warm',
  comment: 'Fits well and keeps the wind out.',
};
const path = `/api/products/${IDS.coat}/reviews`;

test('reviews are listed newest first, and their rating reaches the cards', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  expect(await shopper.get(`/api/products/${IDS.coat}/rating`)).toEqual({
    averageRating: 0,
    totalReviews: 0,
  });
  await shopper.post(path, REVIEW);
  await Promise.all([4, 2].map((rating) => t.shopper().post(path, { ...REVIEW, rating, title: 'Later' })));

  const rating = { averageRating: 3.7, totalReviews: 3 };
  expect((await shopper.get(path)).map(({ title }) => title)).toEqual(['Later', 'Later', 'Warm']);
  expect(await shopper.get(`/api/products/${IDS.coat}/rating`)).toEqual(rating);
  expect(await shopper.get(`/api/live?ids=${IDS.coat}`)).toMatchObject([{ rating }]);
});

test('only a paid order for that product makes a review a Verified Purchase', async () => {
  const t = await openTestShop();
  const [buyer, other, unpaid] = [t.shopper(), t.shopper(), t.shopper()];
  await buyer.buy(IDS.coat);
  await other.buy(IDS.cap);
  await unpaid.reachPayment(IDS.coat);
  const verified = async (shopper, title) =>
    (await shopper.post(path, { ...REVIEW, title, verified: true })).body.verified;
  expect([await verified(buyer, 'a'), await verified(other, 'b'), await verified(unpaid, 'c')]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a review sent twice is one review, and Helpful counts once a browser', async () => {
  const t = await openTestShop();
  const [author, reader] = [t.shopper(), t.shopper()];
  await author.post(path, REVIEW);
  const { id } = (await author.post(path, REVIEW)).body;
  for (const shopper of [reader, reader, author]) await shopper.post(`/api/reviews/${id}/helpful`);
  expect(await reader.get(path)).toEqual([
    {
      ...REVIEW,
      id,
      productId: IDS.coat,
      verified: false,
      helpfulCount: 2,
      createdAt: '2026-03-02T18:00:00.000Z',
    },
  ]);
});

test.each([
  ['rating', 0],
  ['rating', 6],
  ['rating', 4.5],
  ['title', ' '],
  ['title', 'x'.repeat(101)],
  ['comment', 'x'.repeat(9)],
  ['comment', 'x'.repeat(1001)],
  ['customerName', ''],
  ['customerName', 'x'.repeat(51)],
])('a review with a bad %s is refused, naming the field', async (field, value) => {
  const { status, body } = await (await openTestShop()).shopper().post(path, { ...REVIEW, [field]: value });
  expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
});
