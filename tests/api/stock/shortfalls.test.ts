import { describe, expect, test } from 'vitest';
import { documents } from '../../../src/server/storage/documents.ts';
import { createRefund } from '../../../tools/sandbox/stripe/refunds.ts';
import { ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { BUSINESS, OFFER, sendQuote } from '../../support/sent-quote.ts';
import { shelfOf } from '../../support/shelves.ts';
import { openTestShop } from '../../support/test-shop.ts';

async function withCoats(stock, fields = {}) {
  const t = await openTestShop({
    products: fixtureProducts({ coat: { finalSale: false, variants: [{ sku: 'COAT', stock }], ...fields } }),
  });
  return { t, coats: shelfOf(t, IDS.coat, 'COAT'), order: (options?) => placeOrder(t, IDS.coat, options) };
}
const PRE_ORDER = { shipsOn: '2026-04-20' };

test.each(['sold in person', 'shipped'])(
  'a sheet is left out for a recount if the unit that it counted was then %s',
  async (how) => {
    const { t, coats, order } = await withCoats(2);
    const waiting = how === 'shipped' && (await order());
    const file = (await t.staff().get('/api/admin/inventory.csv?basis=onHand')).replace(
      '"Coat",,,"2"',
      '"Coat",,,"1"',
    );
    if (waiting) await waiting.post('ship', SHIPMENT);
    else
      await t.staff().post('/api/admin/orders', {
        id: 'at-a-stall',
        pay: 'in_person',
        lines: [{ sku: 'COAT', quantity: 1 }],
      });
    expect(await coats.preview(file)).toMatchObject({ changes: [], leftOut: [{ label: 'Coat' }] });
  },
);

test('a shortfall ends with the order that lacked the unit', async () => {
  const { coats, order } = await withCoats(2);
  const [first, second] = [await order(), await order()];
  await coats.count(1);
  await second.refund({ restock: false });
  await first.post('ship', SHIPMENT);
  await first.askForReturn([{ line: 0, quantity: 1 }]);
  await first.moveReturn('approved');
  await first.moveReturn('received', { sellable: [1] });
  expect([await coats.forSale(), (await coats.history())[0]]).toEqual([1, 'Returned in PS-100001']);
});

test('the newest orders need attention until their units come, and every count and delivery has a line', async () => {
  const { coats, order } = await withCoats(3);
  const [oldest] = [await order(), await order(), await order()];
  await coats.count(1);
  expect(await coats.listed('attention')).toEqual([2, 3]);
  await oldest.refund();
  expect(await coats.listed('attention')).toEqual([3]);
  await coats.deliver(1);
  await coats.count(2);
  expect([await coats.listed('attention'), await coats.forSale()]).toEqual([[], 0]);
  expect((await coats.history()).slice(0, 4)).toEqual([
    'Count of what is on hand',
    'Delivery, with 1 for orders that waited',
    'Cancelled in PS-100001',
    'Count of what is on hand',
  ]);
});

test.each(['by amount', 'in Stripe'])(
  'a whole refund %s puts the unshipped units back on sale',
  async (how) => {
    const { t, coats, order } = await withCoats(1);
    const { post, paymentId } = await order();
    if (how === 'by amount') await post('refunds', { id: 'all-of-it', amount: 12_995 });
    else createRefund(t.stripe, { payment_intent: paymentId, metadata: {} });
    await t.stripe.webhooks.settled();
    expect(await coats.forSale()).toBe(1);
  },
);

describe('a pre-order', () => {
  test('stays sold out when its goods come, and its orders join To ship, oldest first', async () => {
    const { t, coats, order } = await withCoats(3, PRE_ORDER);
    for (let sold = 0; sold < 3; sold++) await order();
    await t.shopper().post(`/api/products/${IDS.coat}/waitlist`, { email: 'fan@example.com' });
    expect([await coats.onHand(), await coats.listed('open'), await coats.listed('attention')]).toEqual([
      0,
      [],
      [],
    ]);
    await coats.deliver(2);
    expect([await coats.listed('open'), await coats.listed('preorder')]).toEqual([[1, 2], [3]]);
    await coats.deliver(1);
    expect([await coats.forSale(), await coats.onHand(), await coats.listed('open')]).toEqual([
      0,
      3,
      [1, 2, 3],
    ]);
    expect(await t.mailTo('fan@example.com')).toEqual([]);
  });

  test('keeps its cap through a count, is marked in the sheet, and gets a cancelled unit back', async () => {
    const { t, coats, order } = await withCoats(3, PRE_ORDER);
    const { refund } = await order();
    await coats.count(0);
    expect(await coats.forSale()).toBe(2);
    expect(await t.staff().get('/api/admin/inventory.csv?basis=onHand')).toMatch(/"COAT".*"Yes"/);
    await refund();
    expect([await coats.forSale(), await coats.onHand()]).toEqual([3, 0]);
  });

  test.each([
    [0, 0],
    [3, 2],
  ])('whose day passes after a delivery of %i has %i for sale', async (delivered, forSale) => {
    const { t, coats, order } = await withCoats(10, PRE_ORDER);
    await order();
    if (delivered) await coats.deliver(delivered);
    t.wait(50 * 24 * 60);
    expect(await coats.forSale()).toBe(forSale);
  });

  test('that ships before its delivery is booked in puts no unit on sale twice', async () => {
    const { t, coats, order } = await withCoats(1, PRE_ORDER);
    await (await order()).post('ship', SHIPMENT);
    await coats.deliver(1);
    t.wait(50 * 24 * 60);
    expect(await coats.forSale()).toBe(0);
  });

  test('can have its buyers told of a new day, once, with a way to cancel', async () => {
    const { t, order } = await withCoats(3, PRE_ORDER);
    const { read } = await order();
    for (let saves = 0; saves < 2; saves++) {
      const { entry, revision } = await t.staff().get(`/api/admin/products/${IDS.coat}`);
      await t.staff().call('PUT', `/api/admin/products/${IDS.coat}`, {
        product: { ...entry, shipsOn: '2026-05-11' },
        revision,
        mailsNewDate: true,
      });
      await t.settled();
    }
    expect((await t.mailTo(ZOE.email)).slice(1)).toMatchObject([
      { text: expect.stringMatching(/May 11, 2026.*Cancel and refund: mailto:/s) },
    ]);
    expect((await read()).shipBy).toBe('2026-05-11');
  });

  test('in a quote has one day, which is not before the goods', async () => {
    const { t } = await withCoats(3, PRE_ORDER);
    const { path } = await sendQuote(t.staff(), { shipBy: '2026-05-01' }, [
      { productId: IDS.coat, quantities: { 'One Size': 10 } },
    ]);
    const { text } = (await t.mailTo(BUSINESS.email)).at(-1);
    expect(new Set(text.match(/(?<=[Ss]hips by:? )\w+ \d+/g))).toEqual(new Set(['May 1']));
    expect((await t.staff().call('PUT', path, { ...OFFER, revision: 2 })).body.message).toContain(
      'before the pre-ordered goods',
    );
  });

  test('that release 2 sold is counted as lacking, so that its delivery goes to its order', async () => {
    const { t, coats, order } = await withCoats(1, PRE_ORDER);
    await order();
    await t.shop().store.update(documents.stock, (stock) => ({
      ...stock,
      lacking: {},
      preOrders: {},
      lacksOlderShortfalls: true,
    }));
    await coats.deliver(1);
    t.wait(50 * 24 * 60);
    expect([await coats.forSale(), await coats.onHand(), await coats.listed('open')]).toEqual([0, 1, [1]]);
  });
});
