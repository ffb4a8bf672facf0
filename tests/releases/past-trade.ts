import { toLocalDateTime, MINUTE } from '../../src/domain/dates.ts';
import { mailDrops } from '../../src/server/drops/mail.ts';
import { documents } from '../../src/server/storage/documents.ts';
import { moveDispute, settleRefunds } from '../../tools/sandbox/stripe/refunds.ts';
import { DECLINED_CARD, ZOE } from '../support/customer.ts';
import { joinList } from '../support/list.ts';
import { failure } from '../support/network.ts';
import { SHIPMENT } from '../support/placed-order.ts';
import { BUSINESS, OFFER, sendQuote } from '../support/sent-quote.ts';
import { succeeded } from '../support/shopper.ts';
import { editProduct, NEW_PRODUCT, photo, TEN_OFF } from '../support/staff-edits.ts';
import { hire, lastKeyFor, OLIVE, PAT } from '../support/team.ts';
import { OLD_REVIEW, REVIEW } from '../support/write-samples.ts';
import { bringCustomers } from './customers.ts';

export const ID = { hoodie: 4, drop: 5, tee: 6, jacket: 14, cap: 21 };
export const NEW_YORKER = {
  email: 'sean@example.com',
  name: 'Seán O’Brien',
  address: { line1: '1 Canal St', line2: 'Apt 4', city: 'New York', state: 'NY', postalCode: '10013-1234' },
};
const CANADIAN = {
  email: 'kay@example.org',
  name: 'Kay Roy',
  address: { line1: '1 King St W', city: 'Toronto', state: 'ON', postalCode: 'M5V 2T6', country: 'CA' },
};
export const TWELVE_TEES = [{ productId: ID.tee, color: 'Moss', quantities: { M: 5, L: 7 } }];

export const refundOf = (id, quantity = 1) => ({
  id,
  lines: [{ line: 0, quantity }],
  withShipping: false,
  withFee: true,
  restock: true,
});

/** Leaves a shop with every kind of document, in every state. Gives what its people would have kept. */
export async function tradeForDays(t) {
  const browsers = {};
  const browser = (name) => (browsers[name] ??= t.shopper());
  const staff = async (method, path, body?) => {
    const answer = succeeded(await t.staff().call(method, `/api/admin${path}`, body));
    await t.stripe.webhooks.settled();
    return answer;
  };

  const photoSrc = await stockTheShop(t, staff);
  const orders = await takeOrders(t, browser, staff);
  await takeOtherOrders(t, browser, staff);
  t.wait(24 * 60);
  const quotes = await dealInBulk(t, browser, staff);
  const reviewId = await hearFromShoppers(t, browser, staff);
  const listKey = await announceDrop(t, staff);
  await bringCustomers(staff);
  browsers.packer = await hire(t, PAT);
  await staff('POST', '/staff', OLIVE);
  const signInKey = await lastKeyFor(t, OLIVE.email);
  const unfinished = await leaveUnfinished(t, browser, orders);
  return { browsers, photoSrc, orders, quotes, reviewId, listKey, signInKey, ...unfinished };
}

async function stockTheShop(t, staff) {
  const { src } = await staff('POST', '/photos', { jpeg: await photo() });
  succeeded(await editProduct(t, ID.jacket, { name: 'Coach Jacket II', fit: 'Roomy', images: [{ src }] }));
  await staff('POST', '/products', { product: { ...NEW_PRODUCT, images: [{ src }] } });
  await staff('PATCH', `/products/${ID.cap}/inventory`, { inventory: { 'One Size': 30 }, color: 'Black' });
  await staff('POST', '/codes', { ...TEN_OFF, uses: 3 });
  await staff('POST', '/codes', {
    code: 'five',
    gives: { kind: 'amount', amount: 500 },
    minimum: 3000,
    oncePerCustomer: true,
  });
  await staff('POST', '/codes', { code: 'ships', gives: { kind: 'shipping' }, endsAt: '2026-12-01T10:00' });
  await staff('PATCH', '/codes/SHIPS', { active: false });
  succeeded(
    await editProduct(t, ID.jacket, {
      care: 'Wipe clean',
      images: [{ src }, { src: 'https://cdn.test/missing.jpg' }],
    }),
  );
  await staff('PATCH', '/products', { copyPictures: true });
  await t.settled();
  await staff('POST', '/publish');
  return src;
}

async function checkOutWithCode(shopper, code, productId) {
  succeeded(await shopper.add(productId));
  succeeded(await shopper.call('PUT', '/api/bag/code', { code }));
  const checkout = succeeded(await shopper.checkOut());
  succeeded(await shopper.pressPay(checkout));
  return checkout;
}

/** By name: each order's serial, and its payment's id. */
async function takeOrders(t, browser, staff) {
  const orders = {};
  async function place(name, checkout, card?) {
    await browser(name).pay(checkout, { card });
    const { number } = succeeded(await browser(name).confirm(checkout));
    orders[name] = { serial: number.slice(-6), paymentId: checkout.paymentIntentId };
    t.wait(30);
    return (action, body?) => staff('POST', `/orders/${orders[name].serial}/${action}`, body);
  }
  const buy = async (name, productId, { options = {}, customer = ZOE, card = undefined } = {}) =>
    place(name, await browser(name).reachPayment(productId, options, customer), card);

  await buy('processing', ID.tee, { options: { size: 'M', quantity: 2 } });
  await staff('PUT', `/orders/${orders.processing.serial}/note`, { note: 'A gift: leave out the prices.' });

  const shipped = await buy('shipped', ID.cap, { customer: NEW_YORKER });
  await shipped('ship', { carrier: 'USPS', trackingNumber: '9400 1000 0000' });

  const delivered = await place(
    'delivered',
    await checkOutWithCode(browser('delivered'), 'ten-off', ID.hoodie),
  );
  await delivered('ship', SHIPMENT);
  await delivered('deliver');

  const cancelled = await buy('cancelled', ID.jacket);
  await cancelled('refunds', refundOf('cancel-it'));

  const refunded = await place('refunded', await checkOutWithCode(browser('refunded'), 'five', ID.hoodie));
  await refunded('ship', { carrier: 'Other', trackingNumber: 'By hand' });
  await refunded('refunds', refundOf('return-it'));

  const exchanged = await buy('exchanged', ID.tee, { options: { size: 'S', quantity: 3 } });
  await exchanged('exchanges', { id: 'one-larger', line: 0, quantity: 1, sku: 'PS-006-BLK-L' });
  await exchanged('refunds', refundOf('one-fewer'));

  const refundFailed = await buy('refundFailed', ID.tee, {
    options: { quantity: 2 },
    card: '4000000000005126',
  });
  await refundFailed('refunds', refundOf('will-fail'));
  await settleRefunds(t.stripe);

  await buy('disputed', ID.cap, { card: '4000000000000259' });
  await buy('disputeLost', ID.cap, { card: '4000000000000259' });
  await moveDispute(t.stripe, orders.disputeLost.paymentId, 'lost');

  succeeded(await browser('noAddress').add(ID.cap));
  // Only a shop without sales tax takes a payment with no address.
  const { settings } = t;
  t.settings = { ...settings, salesTax: false };
  await place('noAddress', succeeded(await browser('noAddress').bareCall()));
  t.settings = settings;
  return orders;
}

/** A pick-up that is ready, a parcel abroad with an exchange under way, a sale at a stall and a pay link. */
async function takeOtherOrders(t, browser, staff) {
  const pathOf = ({ number }) => `/orders/${number.slice(-6)}`;
  const pickUp = await browser('pickUp').buy(ID.tee, { size: 'L' }, { ...ZOE, rate: 'pickup' });
  await staff('GET', `/slips?serials=${pickUp.number.slice(-6)}`);
  await staff('POST', `${pathOf(pickUp)}/ready`);

  const abroad = await browser('abroad').buy(ID.tee, { color: 'Bone', size: 'M', quantity: 2 }, CANADIAN);
  await staff('POST', `${pathOf(abroad)}/ship`, { id: 'first-parcel', ...SHIPMENT });
  const items = [{ line: 0, quantity: 1, sku: 'PS-006-BNE-L' }];
  const returns = `/api/orders/${abroad.path.split('=')[1]}/returns`;
  succeeded(await browser('abroad').post(returns, { id: 'a-size-up', reason: 'Too small.', items }));
  await staff('PATCH', `${pathOf(abroad)}/returns/a-size-up`, { status: 'approved' });

  const lines = [{ sku: 'PS-006-BNE-S', quantity: 1 }];
  await staff('POST', '/orders', { id: 'at-the-stall', pay: 'in_person', lines, note: 'Cash' });
  await staff('POST', '/orders', { id: 'by-message', pay: 'link', lines, buyer: { email: ZOE.email } });
}

async function dealInBulk(t, browser, staff) {
  const ofTees = (units) => [{ productId: ID.tee, quantities: { XL: units } }];
  const send = (units, offer = {}) => sendQuote(t.staff(), { ...OFFER, ...offer }, ofTees(units));
  const businessInfo = {
    ...BUSINESS,
    phone: '406-555-0100',
    industry: 'event',
    shippingAddress: '5 Fair Rd\nHelena, MT',
    neededByDate: '2026-05-01',
    specialInstructions: 'Fold them.',
  };
  const { number } = succeeded(
    await t.shopper().post('/api/bulk-quote', { businessInfo, items: TWELVE_TEES }),
  );
  const quotes = {
    requested: { serial: number.slice(-4) },
    sent: await send(10),
    declined: await send(11),
    transferred: await send(13, { fromShelf: true }),
    paid: await send(14),
  };
  await staff('POST', `/quotes/${quotes.declined.serial}/decline`, { revision: 2, note: 'Not this month.' });
  await staff('POST', `/quotes/${quotes.transferred.serial}/transfer`, { revision: 2, ...ZOE });
  const quote = quotes.paid.acceptance;
  const checkout = succeeded(await browser('buyer').post('/api/quotes/accept', quote));
  succeeded(await browser('buyer').pressPay(checkout, { ...ZOE, quote }));
  await browser('buyer').pay(checkout);
  return quotes;
}

/** With a limited product that has sold. */
async function announceDrop(t, staff) {
  const listKey = await joinList(t, 'fan@example.com');
  const product = {
    ...NEW_PRODUCT,
    handle: 'patch',
    name: 'Patch',
    limitPerCustomer: 1,
    // Long enough for the edits to be filed.
    description: 'Woven. '.repeat(2500),
    variants: [{ sku: 'PATCH', stock: 5 }],
  };
  const { entry } = await staff('POST', '/products', { product });
  await t.settled();
  await t.shopper().buy(entry.id);

  await staff('POST', '/drops', {
    productIds: [entry.id],
    releaseAt: toLocalDateTime(t.now + 20 * MINUTE, t.settings.timeZone),
  });
  await staff('PATCH', `/drops/${(await staff('GET', '/drops')).drops[0].opensAt}`, {
    announcement: { text: 'Soon.' },
  });
  const site = { builtFrom: async () => ({ productIds: [entry.id] }) };
  await mailDrops({ ...t.shop(), site });
  return listKey;
}

async function hearFromShoppers(t, browser, staff) {
  const post = async (name, path, body?) => succeeded(await browser(name).post(path, body));
  const reviews = `/api/products/${ID.hoodie}/reviews`;
  const { id } = await post('delivered', reviews, REVIEW);
  await post('shipped', `/api/reviews/${id}/helpful`);
  await staff('POST', '/reviews', {
    reviews: [{ ...OLD_REVIEW, handle: 'everyday-tee', reply: 'Thank you.' }],
  });
  await staff('PUT', '/showcase', {
    announcement: { value: { text: 'Spring is in' } },
    collection: { value: { slug: 'spring', title: 'Spring', products: ['everyday-tee'] } },
  });
  const spam = await post('visitor', reviews, { ...REVIEW, rating: 1, title: '<b>Followers</b>' });
  await staff('PATCH', `/reviews/${spam.id}`, { hiddenBecause: 'Suspected fake' });

  await post('visitor', '/api/contact', {
    name: 'Ana',
    email: 'ana@example.com',
    subject: 'Hem',
    message: '?',
  });
  const [message] = (await staff('GET', '/messages')).messages;
  await staff('PATCH', `/messages/${message.id}`, { handled: true });
  const email = 'waiting@example.com';
  await post('visitor', `/api/products/${ID.hoodie}/waitlist`, { email, size: 'XL', color: 'Charcoal' });
  await post('visitor', `/api/products/${ID.drop}/waitlist`, { email });
  succeeded(await browser('visitor').call('PUT', '/api/account/profile', { name: 'Ana', email }));
  await post('processing', '/api/account/forget', { detail: 'address' });
  return id;
}

async function leaveUnfinished(t, browser, orders) {
  await browser('lapsed').reachPayment(ID.cap);
  t.wait(15);
  await t.runHousekeeping();

  const open = await checkOutWithCode(browser('open'), 'ten-off', ID.tee);
  await browser('open').pay(open, { card: DECLINED_CARD });
  const unheard = await browser('unheard').reachPayment(ID.jacket, { size: 'L' }, NEW_YORKER);
  succeeded(await browser('unheard').pressPay(unheard, { ...NEW_YORKER, rate: 'express' }));
  await browser('unheard').pay(unheard, { webhooks: 0 });
  const undecided = await browser('undecided').reachPayment(ID.tee, { color: 'Bone', size: 'L' });
  for (const details of [CANADIAN, { ...NEW_YORKER, rate: 'express' }])
    succeeded(await browser('undecided').pressPay(undecided, details));
  await browser('justPaid').buy(ID.cap);

  const halfDone = await browser('halfDone').reachPayment(ID.tee, { color: 'Bone' });
  t.intercept = (request, proceed) => (request.url.includes('/orders/') ? failure() : proceed(request));
  await browser('halfDone').pay(halfDone);
  t.intercept = (request, proceed) => proceed(request);

  const stray = await browser('stray').reachPayment(ID.cap);
  // With neither its checkout nor Stripe's copy of the order, a payment has no order.
  const intent = t.stripe.intents.get(stray.paymentIntentId);
  await t.blobs().delete(`checkouts/${intent.metadata.checkoutId}`);
  t.stripe.intents.save({ ...intent, metadata: { ...intent.metadata, order_0: '' } });
  await browser('stray').pay(stray);

  succeeded(await t.shopper().post('/api/account/find', { email: NEW_YORKER.email, id: 'find-orders' }));
  const findKey = (await t.mailTo(NEW_YORKER.email)).at(-1).text.match(/find=(\S+)/)[1];

  Object.assign(t.faults, { stripeDown: true, mailDown: true });
  await t.staff().post(`/api/admin/orders/${orders.shipped.serial}/refunds`, refundOf('while-down'));
  succeeded(await t.shopper().post('/api/contact', { ...ZOE, subject: 'Hello', message: 'A question.' }));
  await t.settled();
  // As a call that was killed in the queue for the stock leaves it.
  await t
    .shop()
    .store.create(documents.tickets(`${t.now}-left`), { step: null, filedAt: t.now, after: 100_000 });
  return { open, undecided, unheard, findKey };
}
