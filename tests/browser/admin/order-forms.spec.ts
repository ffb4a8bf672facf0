// Takes each form of the order screen through a colleague's change, and then through replies that never arrive.
import { ZOE } from '../../support/customer.ts';
import { SHIPMENT } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { openProduct } from '../../support/staff-edits.ts';
import { button, expect, SAMPLE, test } from '../fixtures.ts';
import { fill } from '../hurry.ts';
import { openOrder } from '../staff.ts';

const ORDER = '/api/admin/orders/100001';
const RETURN = { id: 'return-one', reason: 'Too small.', items: [{ line: 0, quantity: 1 }] };

const change = async (shop, method, path, body) =>
  succeeded(await shop.staff.call(method, `${ORDER}/${path}`, body));
const shipped = (shop) => change(shop, 'POST', 'ship', SHIPMENT);
const giveBackADollar = (shop) => change(shop, 'POST', 'refunds', { id: 'their-refund', amount: 100 });
const move = (shop) =>
  change(shop, 'PUT', 'customer', { ...ZOE, address: { ...ZOE.address, line1: '9 New St' } });
const unfold = (screen, summary) => screen.getByText(summary, { exact: true }).click();
const amounts = ({ refunds }) => refunds.map(({ amount }) => amount);
const returnStatuses = ({ returns }) => returns.map(({ status }) => status);

async function askedForReturn(shop, receipt) {
  await shipped(shop);
  succeeded(await shop.shopper().post(`/api/orders/${receipt.path.split('=')[1]}/returns`, RETURN));
}

/** `typed` must survive the refusal. `result` picks from the order what the form changes, which goes from `before` to `after`. */
const FORMS = [
  {
    action: 'Mark Shipped',
    colleague: move,
    typed: { 'Tracking number': '9400' },
    confirm: (screen) => screen.getByLabel('My parcel has the items and the address').check(),
    result: ({ shipments }) => shipments.map(({ trackingNumber }) => trackingNumber),
    before: [],
    after: ['9400'],
  },
  {
    action: 'Mark Ready to Collect',
    customer: { ...ZOE, rate: 'pickup' },
    result: ({ history }) => history.filter(({ text }) => /ready/i.test(text)).length,
    before: 0,
    after: 1,
  },
  {
    action: 'Mark Delivered',
    arrange: shipped,
    result: ({ status }) => status,
    before: 'Shipped',
    after: 'Delivered',
  },
  {
    action: 'Correct Tracking',
    arrange: shipped,
    open: (screen) => unfold(screen, 'Correct the tracking'),
    colleague: (shop) => change(shop, 'POST', 'ship', { ...SHIPMENT, trackingNumber: '1Z111', shipment: 0 }),
    typed: { 'Tracking number': '1Z222' },
    result: ({ shipments }) => shipments.map(({ trackingNumber }) => trackingNumber),
    before: ['1Z111'],
    after: ['1Z222'],
  },
  {
    action: 'Undo This Parcel',
    arrange: shipped,
    open: (screen) => unfold(screen, 'Marked by mistake?'),
    result: ({ shipments }) => shipments.length,
    before: 1,
    after: 0,
  },
  {
    action: 'Refund $34.00',
    open: (screen) => unfold(screen, 'Cancel or refund'),
    typed: { 'Everyday Tee (Black / M)': '1' },
    result: amounts,
    before: [100],
    after: [100, 3400],
  },
  {
    action: 'Give Back $5.00',
    open: (screen) =>
      unfold(screen, 'Cancel or refund')
        .then(() => screen.getByLabel('An amount').check())
        .then(() => screen.getByLabel('Amount, up to').fill('5')),
    result: amounts,
    before: [100],
    after: [100, 500],
  },
  {
    action: 'Cancel Order',
    open: (screen) =>
      unfold(screen, 'Cancel or refund').then(() => screen.getByLabel('Cancel with no refund').check()),
    result: ({ status }) => status,
    before: 'Processing',
    after: 'Cancelled',
  },
  {
    action: /^Exchange$/,
    async open(screen) {
      await unfold(screen, 'Exchange a size or color');
      await screen.getByLabel('Exchange for').selectOption('PS-006-BLK-XL');
    },
    result: ({ lines }) => lines.map(({ size }) => size),
    before: ['M'],
    after: ['M', 'XL'],
  },
  {
    action: 'Refund the $4.00 Difference',
    async arrange(shop) {
      const { entry } = await shop.staff.get(`/api/admin/products/${SAMPLE.tee}`);
      const variants = entry.variants.map((each) => (each.size === 'S' ? { ...each, price: '30.00' } : each));
      succeeded(await (await openProduct(shop.staff, SAMPLE.tee))({ variants }));
      await change(shop, 'POST', 'exchanges', {
        id: 'exchange-one',
        line: 0,
        quantity: 1,
        sku: 'PS-006-BLK-S',
      });
    },
    result: amounts,
    before: [100],
    after: [100, 400],
  },
  {
    action: 'Start Return',
    arrange: shipped,
    async open(screen) {
      await unfold(screen, 'Start a return or exchange');
      await screen
        .getByRole('combobox', { name: 'Everyday Tee (Black / M)' })
        .first()
        .selectOption('Return for a refund');
    },
    typed: { Reason: 'Rang us' },
    result: returnStatuses,
    before: [],
    after: ['approved'],
  },
  {
    action: 'Approve Return',
    arrange: askedForReturn,
    typed: { 'Message to the shopper (optional)': 'Use any carrier.' },
    result: returnStatuses,
    before: ['requested'],
    after: ['approved'],
  },
  {
    action: 'Decline Return',
    arrange: askedForReturn,
    open: (screen) => unfold(screen, 'Decline it'),
    typed: { 'Why, for the shopper': 'It was worn.' },
    result: returnStatuses,
    before: ['requested'],
    after: ['declined'],
  },
  {
    action: 'Receive and Refund $27.20',
    arrange: (shop) => shipped(shop).then(() => change(shop, 'POST', 'returns', RETURN)),
    result: (order) => [returnStatuses(order), amounts(order)],
    before: [['approved'], [100]],
    after: [['received'], [100, 2720]],
  },
  {
    action: 'Save Address',
    open: (screen) => unfold(screen, 'Correct the address'),
    colleague: move,
    typed: { 'Street address': '2 Other St' },
    result: ({ customer }) => customer.address.line1,
    before: '9 New St',
    after: '2 Other St',
  },
  {
    action: 'Save Note',
    colleague: (shop) => change(shop, 'PUT', 'note', { note: 'Theirs' }),
    typed: { 'Note for staff': 'Mine' },
    result: ({ note }) => note,
    before: 'Theirs',
    after: 'Mine',
  },
];

for (const {
  action,
  customer,
  arrange,
  open,
  typed = {},
  colleague = giveBackADollar,
  confirm,
  ...expected
} of FORMS) {
  test(`${action} is refused after a colleague's change, and done once when its replies are lost`, async ({
    page,
    shop,
  }) => {
    const receipt = await shop
      .shopper()
      .buy(SAMPLE.tee, { size: 'M', color: 'Black', quantity: 2 }, customer);
    await arrange?.(shop, receipt);
    const result = async () => expected.result(await shop.staff.get(ORDER));
    const screen = await openOrder(page, receipt.number);
    await open?.(screen);
    await fill(screen, typed);
    await expect(button(screen, action)).toBeVisible();

    await colleague(shop);
    const refreshed = page.waitForResponse((response) => response.url().endsWith(ORDER));
    await button(screen, action).click();
    await expect(screen.getByRole('alert').filter({ hasText: /has changed/ })).toBeVisible();
    await refreshed;
    expect(await result()).toEqual(expected.before);
    for (const [label, text] of Object.entries(typed))
      await expect(screen.getByLabel(label, { exact: true })).toHaveValue(text);

    // Every read of the order fails from here on. One that got through would tell the screen the outcome, and
    // the form would be gone before its second press.
    let areRepliesLost = true;
    await page.route(`**${ORDER}**`, (route) => {
      if (route.request().method() === 'GET') return route.abort();
      return areRepliesLost ? route.fetch().then(() => route.abort()) : route.fallback();
    });
    await confirm?.(screen);
    await button(screen, action).click();
    await expect(
      screen
        .getByRole('alert')
        .filter({ hasText: /connection/ })
        .first(),
    ).toBeVisible();
    expect(await result()).toEqual(expected.after);

    areRepliesLost = false;
    const answered = page.waitForResponse((response) => response.request().method() !== 'GET');
    await button(screen, action).click();
    expect((await answered).status()).toBe(200);
    expect(await result()).toEqual(expected.after);
  });
}

test('Approve says that a colleague has declined the return, and keeps the message', async ({
  page,
  shop,
}) => {
  await askedForReturn(shop, await shop.shopper().buy(SAMPLE.tee));
  const screen = await openOrder(page, 'PS-100001');
  const message = screen.getByLabel('Message to the shopper (optional)');
  await message.fill('Use any carrier.');
  await change(shop, 'PATCH', 'returns/return-one', { status: 'declined', answer: 'Worn.' });
  await button(screen, 'Approve Return').click();
  await expect(screen).toContainText('This return has been declined since you opened the order.');
  await expect(message).toHaveValue('Use any carrier.');
});

test('Mark Shipped says that a colleague has refunded the order, and keeps the number', async ({
  page,
  shop,
}) => {
  const screen = await openOrder(page, (await shop.shopper().buy(SAMPLE.tee)).number);
  await screen.getByLabel('Tracking number').fill('9400');
  const lines = [{ line: 0, quantity: 1 }];
  await change(shop, 'POST', 'refunds', {
    id: 'their-refund',
    lines,
    withShipping: true,
    withFee: false,
    restock: true,
  });
  await button(screen, 'Mark Shipped').click();
  await expect(screen).toContainText('Nothing is left to ship');
  await expect(screen).toContainText('An order that is Cancelled cannot become Shipped.');
  await expect(screen.getByLabel('Tracking number')).toHaveValue('9400');
});
