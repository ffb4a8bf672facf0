import { ADMIN_PASSWORD, GOOD_CARD, ZOE } from '../support/customer.ts';
import { expect, SAMPLE, setStock, test as base } from './fixtures.ts';
import { hasWebKit, withWebKit } from './webkit.ts';

const test = base.extend({
  phone: ({ shop }, use) => withWebKit(shop.url, use),
});

test.skip(!hasWebKit, 'Needs WebKitWebDriver and xvfb-run');

const button = (name) =>
  `//button[contains(., "${name}") or contains(@aria-label, "${name}")][not(ancestor-or-self::*[@disabled])]`;
const field = (label) => `//*[@id = //label[. = "${label}"]/@for]`;
const PRODUCT = '//*[contains(concat(" ", @class, " "), " product ")]';
const BAG = '//dialog[@open]';
const CONFIRMED = '//h1[. = "Order confirmed"]';

async function addAndOpenBag(phone, size) {
  await phone.click(`${PRODUCT}//label[. = "${size}"]`);
  await phone.click(PRODUCT + button('Add to Bag'));
  await phone.find('//*[@data-bag-count][. = "1"]');
  await phone.click(button('Shopping bag'));
  // Here and at checkout, the wallet's button comes last and may move the others.
  await phone.find(BAG + button('Test wallet'));
}

test("in WebKit at a phone's width, a card and a wallet each buy, and staff ship", async ({
  phone,
  shop,
}) => {
  const order = (number) => shop.staff.get(`/api/admin/orders/${number}`);

  await test.step('a page gets the rest of its styles, and its current stock', async () => {
    await setStock(shop, SAMPLE.cap, 'Black', { 'One Size': 3 });
    await phone.open(`/product/${SAMPLE.cap}`);
    await phone.find(`${PRODUCT}[contains(., "Only 3 left")]`);
    expect(await phone.evaluate(() => document.adoptedStyleSheets[0].cssRules.length)).toBeGreaterThan(0);
    expect(await phone.evaluate(() => innerWidth)).toBeLessThan(480);
  });

  await test.step('by card', async () => {
    await phone.open(`/product/${SAMPLE.tee}`);
    await addAndOpenBag(phone, 'L');
    await phone.click(BAG + button('Checkout'));
    await phone.find(`//main${button('Test wallet')}`);
    await phone.type(`//main${field('Email')}`, ZOE.email);
    await phone.type(field('Full name'), ZOE.name);
    await phone.type(field('Street address'), ZOE.address.line1);
    await phone.type(field('City'), ZOE.address.city);
    await phone.click(`${field('State')}/option[@value = "${ZOE.address.state}"]`);
    await phone.type(field('ZIP code'), ZOE.address.postalCode);
    await phone.type('//input[@data-card = "number"]', GOOD_CARD);
    await phone.click(button('Complete Purchase'));
    await phone.find(CONFIRMED);
    expect(await order(100001)).toMatchObject({
      customer: ZOE,
      lines: [{ size: 'L', quantity: 1 }],
      payment: { amount: 3999 },
    });
  });

  await test.step('by wallet', async () => {
    await phone.open(`/product/${SAMPLE.tee}`);
    await addAndOpenBag(phone, 'M');
    await phone.click(BAG + button('Test wallet'));
    await phone.click(button('Approve'));
    await phone.find(CONFIRMED);
    expect(await order(100002)).toMatchObject({
      customer: { email: 'wallet@example.com', address: { line1: '12 Main St' } },
      lines: [{ size: 'M', quantity: 1 }],
      payment: { amount: 3999 },
    });
  });

  await test.step('shipping', async () => {
    await phone.open('/admin/orders/100001');
    await phone.type(field('Password'), ADMIN_PASSWORD);
    await phone.click(button('Unlock'));
    await phone.type(field('Tracking number'), '1Z999AA10123456784');
    await phone.click(button('Mark Shipped'));
    await phone.find(button('Mark Delivered'));
    expect(await order(100001)).toMatchObject({
      status: 'Shipped',
      shipments: [{ carrier: 'UPS', trackingNumber: '1Z999AA10123456784' }],
    });
  });
});
