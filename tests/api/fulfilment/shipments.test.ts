import { expect, test } from 'vitest';
import { moveDispute } from '../../../tools/sandbox/stripe/refunds.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { openTestShop } from '../../support/test-shop.ts';

const ONE = [{ line: 0, quantity: 1 }];
const parcel = (trackingNumber, lines?) => ({ carrier: 'UPS', trackingNumber, lines });

test('an order in two parcels keeps both tracking numbers, mails each once, and is Shipped only when all has left', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap, { quantity: 3 });
  await Promise.all([order.post('ship', parcel('1Z1', ONE)), order.post('ship', parcel('1Z1', ONE))]);
  expect(await order.receipt()).toMatchObject({ status: 'Processing', lines: [{ shipped: 1, toShip: 2 }] });
  expect(await t.onHand('CAP')).toEqual({ shelf: 17, toShip: 2 });
  expect((await order.post('ship', parcel('1Z2', [{ line: 0, quantity: 3 }]))).status).toBe(409);
  expect((await t.mailTo(ZOE.email)).at(-1).text).toMatch(
    /1Z1.*IN THIS PARCEL\s+1 × Cap\s+STILL TO COME\s+2 × Cap/s,
  );

  await order.post('ship', parcel('1Z2'));
  await order.post('ship', { ...parcel('1Z3'), shipment: 0 });
  expect((await order.post('deliver?shipment=1')).body).toMatchObject({
    status: 'Shipped',
    shipments: [
      { trackingNumber: '1Z3', lines: ONE, deliveredAt: null },
      { trackingNumber: '1Z2', lines: [{ quantity: 2 }], deliveredAt: t.now },
    ],
  });
  expect((await order.post('deliver')).body.status).toBe('Delivered');
  expect((await t.subjectsTo(ZOE.email)).slice(1)).toEqual(Array(3).fill('Part of your order has shipped'));
});

test('units that are handed over need no tracking, and an id tells a repeat from the next hand-over', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap, { quantity: 2 });
  const handOver = (id) => order.post('ship', { id, handedOver: true, lines: ONE });
  await handOver('hand-over-one');
  expect((await handOver('hand-over-one')).body.status).toBe('Processing');
  expect((await handOver('hand-over-two')).body.status).toBe('Delivered');
  expect((await order.post('ship', {})).body.fields).toEqual({ trackingNumber: 'is required' });
});

test('a refund of a partly shipped line takes what has not shipped first, and keeps a fee only on what has', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.pin, { quantity: 3 });
  await order.post('ship', parcel('1Z1', [{ line: 0, quantity: 2 }]));

  expect((await order.refund({ lines: [{ line: 0, quantity: 2 }] })).body).toMatchObject({
    status: 'Shipped',
    refunds: [{ amount: 9000, fee: 1000 }],
  });
  expect(await t.onHand('PIN')).toEqual({ shelf: 9, toShip: 0 });
  expect((await t.mailTo(ZOE.email)).map(({ text }) => text).join()).toMatch(/WILL NOT BE SENDING\s+1 × Pin/);
});

test.each([
  [true, 3],
  [false, 2],
])(
  'an order whose dispute was lost is cancelled, once, with restock %s, and no money moves',
  async (restock, shelf) => {
    const t = await openTestShop();
    const order = await placeOrder(t, IDS.coat, {}, '4000 0000 0000 0259');
    await moveDispute(t.stripe, order.paymentId, 'lost');

    const answers = await Promise.all([order.post('cancel', { restock }), order.post('cancel', { restock })]);
    expect(answers.map(({ body }) => body.status)).toEqual(['Cancelled', 'Cancelled']);
    expect((await order.post('cancel', { restock: !restock })).status).toBe(409);
    expect(await t.onHand('COAT')).toEqual({ shelf, toShip: 0 });
    expect(t.stripe.refunds.all()).toEqual([]);
    expect((await t.subjectsTo(ZOE.email)).slice(1)).toEqual(['Your order is cancelled']);
  },
);

test('cancelling spares what has shipped, and refunding the cancelled units afterwards restocks nothing more', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.coat, { quantity: 2 });
  await order.post('ship', parcel('1Z1', ONE));
  await order.post('cancel', { restock: true });
  expect(await order.receipt()).toMatchObject({ status: 'Shipped', lines: [{ cancelled: 1, refunded: 0 }] });

  expect((await order.refund()).body.refunds).toMatchObject([{ amount: 12_995, fee: 0 }]);
  expect(await order.receipt()).toMatchObject({ lines: [{ cancelled: 0, refunded: 1 }] });
  expect((await t.count('COAT')).shelf).toBe(2);
});

test('any amount can be refunded, once for each id, up to what is left', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.belt);
  await order.post('ship', SHIPMENT);
  const giveBack = (id, amount) => order.post('refunds', { id, amount });
  await Promise.all([giveBack('goodwill-one', 1000), giveBack('goodwill-one', 1000)]);
  expect(await order.receipt()).toMatchObject({
    status: 'Shipped',
    refunded: 1000,
    lines: [{ refunded: 0 }],
  });

  expect((await giveBack('goodwill-two', 4002)).body.message).toBe('Only $40.01 is left to refund.');
  expect((await giveBack('goodwill-two', 4001)).body.status).toBe('Refunded');
  expect((await t.state()).payments).toMatchObject([{ refunded: 5001 }]);
});
