import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/domain/money.ts';
import { documents } from '../../../src/server/storage/documents.ts';
import { pageOf } from '../../../src/server/storage/paged-index.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { sendQuote } from '../../support/sent-quote.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { REVIEW } from '../../support/write-samples.ts';

const ORDER_LISTS = [documents.orderIndex(pageOf(100_001)).key, documents.orderIndexSummary.key];
const QUOTE_LISTS = [documents.quoteIndex(pageOf(1001)).key, documents.quoteNumbers.key];

const numbersIn = (rows) => rows.map(({ number }) => number);
const listedOrders = async (t) => {
  const { rows, counts } = await t.staff().get('/api/admin/orders');
  return { numbers: numbersIn(rows), count: counts.all, net: sum(rows.map(({ net }) => net)) };
};
const TWO_CAPS = { numbers: ['PS-100002', 'PS-100001'], count: 2, net: 11_196 };

describe.each([
  ['damaged', (t, key) => t.overwrite(key, '{"format":1,"da')],
  ['missing', (t, key) => t.blobs().delete(key)],
])('when it is %s', (_, spoil) => {
  const spoilAll = (t, keys) => Promise.all(keys.map((key) => spoil(t, key)));

  test.each([...ORDER_LISTS.map((key) => [[key]]), [ORDER_LISTS]])(
    '%s fails no sale, and is rebuilt',
    async (keys) => {
      const t = await openTestShop();
      await t.shopper().buy(IDS.cap);
      await spoilAll(t, keys);
      await t.shopper().buy(IDS.cap);
      expect(await listedOrders(t)).toEqual(TWO_CAPS);

      await spoilAll(t, keys);
      expect(await listedOrders(t)).toEqual(TWO_CAPS);
    },
  );

  test('the list of quotes is rebuilt, and no number is given twice', async () => {
    const t = await openTestShop();
    await sendQuote(t.staff());
    await spoilAll(t, QUOTE_LISTS);
    await sendQuote(t.staff(), {}, [{ productId: IDS.cap, quantities: { 'One Size': 10 } }]);
    await spoilAll(t, QUOTE_LISTS);
    expect(numbersIn(await t.staff().get('/api/admin/quotes'))).toEqual(['PS-Q1002', 'PS-Q1001']);
  });

  test('the ratings are rebuilt', async () => {
    const t = await openTestShop();
    await t.shopper().post(`/api/products/${IDS.cap}/reviews`, REVIEW);
    await spoil(t, documents.ratings.key);
    expect(await t.shopper().get(`/api/live?ids=${IDS.cap}`)).toMatchObject([
      { rating: { averageRating: 5, totalReviews: 1 } },
    ]);
  });
});

test('damaged counters of the rate limits fail no sale', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.buy(IDS.cap);
  for (const { key } of await t.blobs().list(documents.counters.prefix)) await t.overwrite(key, '?');
  expect((await shopper.buy(IDS.cap)).number).toBe('PS-100002');
});

test('a damaged order is left out of a rebuilt list, and the others stay in it', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  await t.shopper().buy(IDS.cap);
  for (const key of [...ORDER_LISTS, 'orders/100001']) await t.overwrite(key, '?');
  expect((await listedOrders(t)).numbers).toEqual(['PS-100002']);
});

test('a list from a newer version fails no sale, is left alone, and gets the order once it can be read', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  const [key] = ORDER_LISTS;
  const { text } = await t.blobs().get(key);
  await t.overwrite(key, '{"format":99}');

  await t.shopper().buy(IDS.cap);
  await t.runHousekeeping();
  expect(await t.mailTo(ZOE.email)).toHaveLength(2);
  expect((await t.blobs().get(key)).text).toBe('{"format":99}');

  await t.overwrite(key, text);
  await t.runHousekeeping();
  expect(await listedOrders(t)).toEqual(TWO_CAPS);
});

test('the list of quotes goes on over pages, and the document that numbers them stays small', async () => {
  const t = await openTestShop();
  const requests = Array.from({ length: 248 }, (_, index) => ({ key: `${index}`, fingerprint: null, at: 0 }));
  await t.shop().store.update(documents.quoteNumbers, () => ({ lastSerial: 1248, requests }));
  for (const units of [10, 11])
    await sendQuote(t.staff(), {}, [{ productId: IDS.cap, quantities: { 'One Size': units } }]);

  expect(numbersIn(await t.staff().get('/api/admin/quotes'))).toEqual(['PS-Q1250', 'PS-Q1249']);
  expect(await t.blobs().list(documents.quoteIndex.prefix)).toHaveLength(2);
  expect((await t.shop().store.read(documents.quoteNumbers)).requests).toHaveLength(2);
});
