import { ADMIN_PASSWORD, GOOD_CARD, ZOE } from '../support/customer.ts';
import { expect, SAMPLE, setStock, test as base } from './fixtures.ts';
import { hasWebKit, withWebKit } from './webkit.ts';

const test = base.extend({
  safari: ({ shop }, use) => withWebKit(shop.url, use),
});

test.skip(!hasWebKit, 'Needs WebKitWebDriver and xvfb-run');

const button = (name) =>
  `//button[contains(., "${name}") or contains(@aria-label, "${name}")][not(ancestor-or-self::*[@disabled])]`;
const field = (label) => `//*[@id = //label[. = "${label}"]/@for]`;
const PRODUCT = '//*[contains(concat(" ", @class, " "), " product ")]';
const BAG = '//dialog[@open]';
const CONFIRMED = '//h1[. = "Order confirmed"]';

async function addAndOpenBag(safari, size) {
  await safari.click(`${PRODUCT}//label[. = "${size}"]`);
  await safari.click(PRODUCT + button('Add to Bag'));
  await safari.find('//*[@data-bag-count][. = "1"]');
  await safari.click(button('Shopping bag'));
}

test('in WebKit on a phone, a card and a wallet each buy, and staff ship', async ({ safari, shop }) => {
  const order = (number) => shop.staff.get(`/api/admin/orders/${number}`);

  await test.step('a page gets the rest of its styles, and its current stock', async () => {
    await setStock(shop, SAMPLE.cap, 'Black', { 'One Size': 3 });
    await safari.open(`/product/${SAMPLE.cap}`);
    await safari.find(`${PRODUCT}[contains(., "Only 3 left")]`);
    expect(await safari.evaluate(() => document.adoptedStyleSheets[0].cssRules.length)).toBeGreaterThan(0);
    expect(await safari.evaluate(() => innerWidth)).toBeLessThanOrEqual(450);
  });

  await test.step('by card', async () => {
    await safari.open(`/product/${SAMPLE.tee}`);
    await addAndOpenBag(safari, 'L');
    await safari.click(BAG + button('Checkout'));
    await safari.type(`//main${field('Email')}`, ZOE.email);
    await safari.type(field('Full name'), ZOE.name);
    await safari.type(field('Street address'), ZOE.address.line1);
    await safari.type(field('City'), ZOE.address.city);
    await safari.click(`${field('State')}/option[@value = "${ZOE.address.state}"]`);
    await safari.type(field('ZIP code'), ZOE.address.postalCode);
    await safari.type('//input[@data-card = "number"]', GOOD_CARD);
    await safari.click(button('Complete Purchase'));
    await safari.find(CONFIRMED);
    expect(await order(100001)).toMatchObject({
      customer: ZOE,
      lines: [{ size: 'L', quantity: 1 }],
      payment: { amount: 3999 },
    });
  });

  await test.step('by wallet', async () => {
    await safari.open(`/product/${SAMPLE.tee}`);
    await addAndOpenBag(safari, 'M');
    await safari.click(BAG + button('Test wallet'));
    await safari.click(button('Approve'));
    await safari.find(CONFIRMED);
    expect(await order(100002)).toMatchObject({
      customer: { email: 'wallet@example.com', address: { line1: '12 Main St' } },
      lines: [{ size: 'M', quantity: 1 }],
      payment: { amount: 3999 },
    });
  });

  await test.step('shipping', async () => {
    await safari.open('/admin/orders/100001');
    await safari.type(field('Password'), ADMIN_PASSWORD);
    await safari.click(button('Unlock'));
    await safari.type(field('Tracking number'), '1Z999AA10123456784');
    await safari.click(button('Mark Shipped'));
    await safari.find(button('Mark Delivered'));
    expect(await order(100001)).toMatchObject({
      status: 'Shipped',
      shipments: [{ carrier: 'UPS', trackingNumber: '1Z999AA10123456784' }],
    });
  });
});
