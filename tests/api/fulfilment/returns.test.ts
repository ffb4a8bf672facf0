import { expect, test } from 'vitest';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { openTestShop } from '../../support/test-shop.ts';

const ONE = [{ line: 0, quantity: 1 }];
const FOR_NAVY = [{ line: 0, quantity: 1, sku: 'H-NVY-M' }];
const WITH_FEE = { withFee: true, withShipping: false };

async function shippedHoodies(t, quantity = 1) {
  const order = await placeOrder(t, IDS.hoodie, { size: 'L', color: 'Black', quantity });
  await order.post('ship', SHIPMENT);
  await t.settled();
  return order;
}
const newsOf = async (t) => (await t.subjectsTo(ZOE.email)).slice(2).sort();

test('a return is asked for, approved and received, and only then refunded and restocked, each once', async () => {
  const t = await openTestShop();
  const order = await shippedHoodies(t, 2);
  const twice = (step) => Promise.all([step(), step()]);

  await twice(() => order.askForReturn([{ line: 0, quantity: 2 }]));
  expect((await t.staff().get('/api/admin/today')).returns).toBe(1);
  expect((await order.moveReturn('received', { sellable: [2] })).status).toBe(409);
  await twice(() => order.moveReturn('approved', { answer: 'Sorry about that.' }));
  expect((await t.mailTo(ZOE.email)).at(-1).text).toMatch(/Sorry about that.*100 Example St/s);
  expect([(await t.count('H-BLK-L')).shelf, (await order.refund()).status]).toEqual([3, 409]);

  await twice(() => order.moveReturn('received', { sellable: [1], refund: WITH_FEE }));
  expect(await order.receipt()).toMatchObject({
    status: 'Refunded',
    refunded: 15_680,
    returns: [{ status: 'received' }],
  });
  expect((await t.count('H-BLK-L')).shelf).toBe(4);
  expect(await newsOf(t)).toEqual([
    'We have your return request',
    'Your refund is on its way',
    'Your return is approved',
  ]);
  expect((await t.mailTo(t.settings.contact.email)).at(-1).text).toMatch(/Too small.*admin\/orders\/100001/s);
  expect((await t.staff().get('/api/admin/report?from=2026-03-02&to=2026-03-02')).items).toContainEqual(
    expect.objectContaining({ sku: 'H-BLK-L', sold: 2, returned: 2 }),
  );
});

test('a replacement is set aside on approval, waits in To ship for the return, and then ships by itself', async () => {
  const t = await openTestShop();
  const order = await shippedHoodies(t, 2);
  await order.post('deliver');
  t.wait(10 * 24 * 60);
  await order.askForReturn(FOR_NAVY);
  expect(await t.onHand('H-NVY-M')).toEqual({ shelf: 1, toShip: 0 });
  const toShip = async () => (await t.staff().get('/api/admin/orders?filter=open')).rows;
  const upload = async () =>
    (
      await t
        .staff()
        .post('/api/admin/shipments', { shipments: [{ number: '100001', trackingNumber: '1Z2' }] })
    ).body;

  await order.moveReturn('approved');
  expect(await Promise.all(['H-NVY-M', 'H-BLK-L'].map(t.onHand))).toEqual([
    { shelf: 0, toShip: 1 },
    { shelf: 3, toShip: 0 },
  ]);
  expect(await toShip()).toMatchObject([
    { items: '1 × Hoodie (Navy / M)', openReturn: 'approved', overdue: false },
  ]);
  expect((await upload()).refused).toMatchObject([
    { reason: expect.stringContaining('waits for the return') },
  ]);

  await order.moveReturn('received', { sellable: [1] });
  expect(await toShip()).toMatchObject([{ openReturn: null, overdue: false, shipBy: '2026-03-16' }]);
  await upload();
  expect(await order.receipt()).toMatchObject({
    status: 'Shipped',
    refunded: 0,
    shipments: [{ lines: [{ sku: 'H-BLK-L', quantity: 2 }] }, { lines: [{ sku: 'H-NVY-M', quantity: 1 }] }],
  });
  expect((await order.post('deliver')).body.status).toBe('Delivered');
  expect(await Promise.all(['H-NVY-M', 'H-BLK-L'].map(t.onHand))).toEqual([
    { shelf: 0, toShip: 0 },
    { shelf: 4, toShip: 0 },
  ]);
  expect(await newsOf(t)).toEqual([
    'We have your return request',
    'Your replacement has shipped',
    'Your return has arrived',
    'Your return is approved',
  ]);
});

test('a replacement that has sold meanwhile leaves the request open, to be approved once there is stock', async () => {
  const t = await openTestShop();
  const order = await shippedHoodies(t);
  await order.askForReturn(FOR_NAVY);
  await t.shopper().buy(IDS.hoodie, { size: 'M', color: 'Navy' });
  expect((await order.moveReturn('approved')).body.code).toBe('not_enough_stock');

  await t.staff().post('/api/admin/inventory/adjustments', { changes: [{ sku: 'H-NVY-M', by: 1 }] });
  expect((await order.moveReturn('approved')).body.returns).toMatchObject([{ status: 'approved' }]);
});

test.each([1, 2])(
  'calling off an exchange of 1 of %i puts its replacement back, and leaves the shopper what they had',
  async (quantity) => {
    const t = await openTestShop();
    const order = await shippedHoodies(t, quantity);
    await order.post('returns', { id: 'return-one', reason: 'Rang us.', items: FOR_NAVY });
    await order.moveReturn('declined', { answer: 'It never came.' });

    const { lines, status } = await order.receipt();
    expect([status, ...lines.map(({ sku, toShip, returnable }) => [sku, toShip, returnable])]).toEqual([
      'Shipped',
      ...Array(quantity).fill(['H-BLK-L', 0, 1]),
    ]);
    expect(await t.onHand('H-NVY-M')).toEqual({ shelf: 1, toShip: 0 });
    expect((await t.mailTo(ZOE.email)).at(-1).text).toContain('It never came.');
  },
);

test('a shopper is held to the policy, and staff are not', async () => {
  const t = await openTestShop();
  const [unshipped, finalSale, late] = [
    await placeOrder(t, IDS.cap),
    await placeOrder(t, IDS.coat),
    await shippedHoodies(t),
  ];
  await finalSale.post('ship', SHIPMENT);
  const whyNot = async (order, items = ONE, id?) => (await order.askForReturn(items, id)).body.message;

  expect(await whyNot(unshipped)).toContain('cannot be returned from here');
  expect(await whyNot(finalSale)).toBe('Coat was final sale, and cannot be returned or exchanged.');
  expect(await whyNot(late, [{ line: 0, quantity: 2 }])).toContain('more than has shipped');
  expect(await whyNot(late, [{ line: 0, quantity: 1, sku: 'H-BLK-S' }])).toBe(
    'Hoodie (Black / S) is out of stock.',
  );
  expect(await whyNot(late, [{ line: 0, quantity: 1, sku: 'CAP' }])).toContain('does not come in');
  t.wait(30 * 24 * 60);
  expect((await late.receipt()).returnBy).toBe('2026-04-01');
  t.wait(24 * 60);
  expect(await whyNot(late)).toBe('This order could be returned until April 1, 2026.');

  for (const order of [finalSale, late])
    expect(
      (await order.post('returns', { id: 'return-one', reason: 'Faulty.', items: ONE })).body.returns,
    ).toMatchObject([{ status: 'approved' }]);
});

test('a return that is received with no refund can be refunded later, and is not restocked again', async () => {
  const t = await openTestShop();
  const order = await shippedHoodies(t);
  await order.post('returns', { id: 'return-one', reason: 'Too big.', items: ONE });
  await order.moveReturn('received', { sellable: [1] });
  expect((await order.moveReturn('received', { sellable: [1], refund: WITH_FEE })).status).toBe(409);
  expect((await order.askForReturn(ONE, 'return-two')).status).toBe(409);

  expect((await order.refund()).body.status).toBe('Refunded');
  expect((await t.count('H-BLK-L')).shelf).toBe(5);
});

test('the exchanges route, on what has shipped, moves the stock both ways at once and puts the replacement in To ship', async () => {
  const t = await openTestShop();
  const order = await shippedHoodies(t);
  const exchanged = await order.post('exchanges', { id: 'exchange-one', ...FOR_NAVY[0] });

  expect(exchanged.body).toMatchObject({
    status: 'Shipped',
    lines: [{ sku: 'H-NVY-M' }],
    shipments: [SHIPMENT],
  });
  expect(await Promise.all(['H-NVY-M', 'H-BLK-L'].map(t.onHand))).toEqual([
    { shelf: 0, toShip: 1 },
    { shelf: 5, toShip: 0 },
  ]);
  expect((await order.post('ship', { ...SHIPMENT, trackingNumber: '1Z2' })).body.shipments).toHaveLength(2);
  expect(await newsOf(t)).toEqual(['Your replacement has shipped', 'Your return has arrived']);
});

test('an exchange whose item is still with the shopper can be neither refunded nor cancelled', async () => {
  const t = await openTestShop();
  const order = await shippedHoodies(t);
  await order.post('returns', { id: 'return-one', reason: 'Rang us.', items: FOR_NAVY });
  expect([(await order.refund()).status, (await order.post('cancel', { restock: true })).status]).toEqual([
    409, 409,
  ]);
});

test('an exchange whose replacement went ahead can be closed, and that undoes no later one', async () => {
  const t = await openTestShop();
  const order = await shippedHoodies(t);
  await order.post('returns', { id: 'return-one', reason: 'Rang us.', items: FOR_NAVY });
  await order.post('ship', { ...SHIPMENT, trackingNumber: '1Z2' });
  await order.post('returns', { id: 'return-two', reason: 'Again.', items: [{ ...ONE[0], sku: 'H-BLK-M' }] });

  expect((await order.moveReturn('declined')).body.returns).toMatchObject([
    { status: 'declined' },
    { status: 'approved' },
  ]);
  expect(await Promise.all(['H-NVY-M', 'H-BLK-M'].map(t.onHand))).toEqual([
    { shelf: 0, toShip: 0 },
    { shelf: 1, toShip: 1 },
  ]);
});

test('an export of the whole month ships a replacement under its own number, and never under one that was corrected', async () => {
  const t = await openTestShop();
  const order = await shippedHoodies(t);
  await order.post('ship', { ...SHIPMENT, trackingNumber: '1Z2', shipment: 0 });
  await order.post('exchanges', { id: 'exchange-one', ...FOR_NAVY[0] });
  const upload = async (...numbers) =>
    (
      await t.staff().post('/api/admin/shipments', {
        shipments: numbers.map((trackingNumber) => ({ number: '100001', trackingNumber })),
      })
    ).body;

  expect((await upload(SHIPMENT.trackingNumber)).saved).toEqual([]);
  expect(await upload(SHIPMENT.trackingNumber, '1Z2', '1Z3')).toMatchObject({
    saved: [{ trackingNumber: '1Z3' }],
    refused: [],
  });
});
