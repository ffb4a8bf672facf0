import { toProductInFile } from '../../src/domain/catalogue/catalogue-file.ts';
import { GOOD_CARD, ZOE } from '../support/customer.ts';
import { SHIPMENT } from '../support/placed-order.ts';
import { BUSINESS, OFFER } from '../support/sent-quote.ts';
import { NEW_PRODUCT, photo } from '../support/staff-edits.ts';
import { OLD_REVIEW, REVIEW } from '../support/write-samples.ts';
import { serveCustomers } from './customers.ts';
import { ID, NEW_YORKER, refundOf, TWELVE_TEES } from './past-trade.ts';

/** Reads all that `tradeForDays` left, trades on through every route, and reads it all again. */
export async function callEveryRoute(call, past) {
  const as = (by) => (method, path, body?) => call({ by, method, path, body });
  const staff = (method, path, body?) => as('staff')(method, `/api/admin${path}`, body);

  await lookAround(as, staff, past);
  await finishWhatWasBegun(as, staff, past);
  await shop(as('newcomer'), past);
  await fulfil(staff, past);
  await dealInBulk(as('newBuyer'), staff, past);
  await keepShop(staff, past);
  await as('passer-by')('POST', '/api/visits', { step: 'visit', arrival: 'utm_source=instagram' });
  await shipAndTakeBack(as, staff);
  await collectForNothing(as('neighbour'), staff);
  await serveCustomers(as('giftHolder'), staff, ID.cap);
  await prepareDrop(as('fan'), staff, past);
  await changeTeam(as, staff, past);
  await beRefused(as('open'), staff, past);
  await backUpAndRepair(staff);
  await lookAround(as, staff, past);
}

async function lookAround(as, staff, { browsers, photoSrc, quotes }) {
  const ofHoodie = ['', '/reviews', '/rating'].map((part) => `products/${ID.hoodie}${part}`);
  const photoName = `photos/${photoSrc.replace('upload:', '')}.720.webp`;
  for (const path of ['health', 'products', ...ofHoodie, 'live', 'live?ids=4,21', 'feed.xml', photoName]) {
    await as('crawler')('GET', `/api/${path}`);
  }
  for (const name of Object.keys(browsers)) await as(name)('GET', '/api/orders');
  for (const name of ['visitor', 'processing', 'open', 'lapsed']) {
    for (const path of ['account', 'bag', 'cart']) await as(name)('GET', `/api/${path}`);
  }
  for (const { acceptance } of Object.values(quotes)) {
    if (acceptance) await as('crawler')('GET', `/api/quotes/${acceptance.key}`);
  }

  const lists = [
    'session',
    'inventory',
    'inventory.csv',
    'codes',
    'messages',
    'messages?handled=true',
    'mail',
    'today',
    'staff',
    'settings',
    'showcase',
    'inventory.csv?basis=onHand',
    'inventory/history?sku=SCARF',
    'report?from=2026-03-01&to=2026-03-31',
    ...['days', 'states', 'items', 'lines'].map((of) => `report.csv?from=2026-03-01&to=2026-03-31&of=${of}`),
  ];
  const ofOrders = [
    'orders?filter=attention',
    'orders?search=sean&before=100005',
    'orders.csv?period=2026-03',
  ];
  const ofProducts = [
    `products/${ID.jacket}`,
    'products/1000000',
    'reviews',
    `reviews?productId=${ID.hoodie}`,
  ];
  for (const path of [...lists, ...ofOrders, ...ofProducts]) await staff('GET', `/${path}`);
  for (const { serial } of await staff('GET', '/quotes')) await staff('GET', `/quotes/${serial}`);
  for (const { serial } of (await staff('GET', '/orders')).rows) await staff('GET', `/orders/${serial}`);
}

async function finishWhatWasBegun(as, staff, { open, undecided, unheard, findKey }) {
  const [{ id }] = await staff('GET', '/mail');
  await staff('POST', `/mail/${id}/retry`);
  await as('clock')('POST', '/__sandbox/housekeeping');
  await as('unheard')('POST', '/api/checkout/confirm', { paymentIntentId: unheard.paymentIntentId });

  const { paymentIntentId, clientSecret } = await as('open')('POST', '/api/create-payment-intent', {});
  if (paymentIntentId !== open.paymentIntentId) throw new Error('The open checkout was not taken up');
  await as('open')('POST', '/__sandbox/pay', { clientSecret, card: GOOD_CARD, webhooks: 0 });
  const event = { id: 'evt_1', object: 'event', type: 'payment_intent.succeeded' };
  await as('stripe')('POST', '/api/stripe/webhook', { ...event, data: { object: { id: paymentIntentId } } });

  await as('undecided')('POST', '/__sandbox/pay', { clientSecret: undecided.clientSecret, card: GOOD_CARD });
  await as('undecided')('POST', '/api/checkout/confirm', { paymentIntentId: undecided.paymentIntentId });

  await as('finder')('POST', '/api/account/open-link', { key: findKey });
  const [{ path }] = await as('finder')('GET', '/api/orders');
  await as('crawler')('GET', `/api/orders/${path.split('=')[1]}`);
  await as('finder')('POST', '/api/account/find', { email: ZOE.email });
}

async function shop(shopper, { reviewId }) {
  await shopper('POST', '/api/cart', { productId: ID.cap });
  await shopper('DELETE', '/api/cart');
  await shopper('POST', '/api/cart', { productId: ID.tee, quantity: 2, size: 'L', color: 'Bone' });
  await shopper('POST', '/api/cart', { productId: 1_000_000, sku: 'SCARF' });
  const { items } = await shopper('POST', '/api/cart', { productId: ID.cap, size: 'One Size' });
  await shopper('PATCH', `/api/cart/${items[0].id}`, { quantity: 3 });
  await shopper('DELETE', `/api/cart/${items[2].id}`);
  await shopper('PUT', '/api/bag/code', { code: 'five' });
  await shopper('DELETE', '/api/bag/code');
  await shopper('PUT', '/api/bag/code', { code: 'ten-off' });
  await shopper('POST', '/api/create-payment-intent', { items: [], amount: 1 });
  await pay(shopper);

  await shopper('POST', `/api/products/${ID.tee}/reviews`, { ...REVIEW, verified: false });
  await shopper('POST', `/api/reviews/${reviewId}/helpful`, {});
  await shopper('POST', `/api/products/${ID.drop}/waitlist`, {
    email: ZOE.email,
    size: 'M',
    color: 'Oxblood',
  });
  await shopper('POST', '/api/contact', { name: 'Kay', email: ZOE.email, subject: 'Care', message: 'Hot?' });
  await shopper('PUT', '/api/account/profile', { name: ZOE.name, email: ZOE.email });
  await shopper('PUT', '/api/account/address', { address: ZOE.address });
  await shopper('POST', '/api/account/forget', { detail: 'profile' });
  await shopper('DELETE', '/api/account');
}

async function pay(shopper, quote?) {
  const { paymentIntentId, clientSecret } = await shopper('POST', '/api/create-payment-intent', {
    ...NEW_YORKER,
    quote,
  });
  await shopper('POST', '/__sandbox/pay', { clientSecret, card: GOOD_CARD });
  await shopper('POST', '/api/checkout/confirm', { paymentIntentId });
}

async function fulfil(staff, { orders }) {
  const order = `/orders/${orders.processing.serial}`;
  await staff('PUT', `${order}/note`, { note: 'Wrapped.' });
  await staff('POST', `${order}/exchanges`, { id: 'other-color', line: 0, quantity: 1, sku: 'PS-006-MOS-M' });
  await staff('POST', `${order}/ship`, SHIPMENT);
  const { version } = await staff('POST', `${order}/deliver`);
  await staff('POST', `${order}/refunds`, { ...refundOf('too-small'), version });
  await staff('POST', `/orders/${orders.cancelled.serial}/refunds`, refundOf('cancel-it'));
  await staff('PUT', `/orders/${orders.noAddress.serial}/customer`, NEW_YORKER);
  await staff('DELETE', `/orders/${orders.refundFailed.serial}/flags`);

  const { rows } = await staff('GET', '/orders?filter=open');
  const transferred = rows.findLast(({ wholesale }) => wholesale);
  await staff('POST', `/orders/${transferred.serial}/refunds`, refundOf('two-fewer', 2));
}

async function dealInBulk(buyer, staff, { quotes }) {
  const { acceptance } = quotes.sent;
  await buyer('POST', '/api/quotes/accept', acceptance);
  await pay(buyer, acceptance);

  const requested = `/quotes/${quotes.requested.serial}`;
  await staff('PUT', requested, { ...OFFER, lines: [{ sku: 'PS-006-MOS-M', quantity: 6, unitPrice: 3000 }] });
  await staff('POST', `${requested}/transfer`, { revision: 2, ...ZOE });

  const items = TWELVE_TEES.map((item) => ({ ...item, productName: 'Tee', unitPrice: 1 }));
  const { number } = await buyer('POST', '/api/bulk-quote', { businessInfo: BUSINESS, items, pricing: {} });
  await staff('POST', `/quotes/${number.slice(-4)}/decline`, { revision: 1, note: 'Sorry.' });
}

async function prepareDrop(fan, staff, { listKey }) {
  await fan('POST', '/api/subscribe', { email: 'second.fan@example.com' });
  await fan('PUT', `/api/subscribe/${listKey}`, {});
  await staff('POST', '/subscribers', { emails: ['old.fan@example.com'] });
  await staff('GET', '/subscribers.csv');
  await staff('POST', '/drops', { productIds: [ID.jacket], releaseAt: '2026-06-01T10:00' });
  await staff('PATCH', `/drops/${(await staff('GET', '/drops')).drops.at(-1).opensAt}`, { earlyMinutes: 30 });
  await staff('DELETE', `/products/${ID.hoodie}/holds`);
  await fan('GET', '/api/bag?pass=none');
  await fan('GET', `/api/unsubscribe/${listKey}`);
  await fan('POST', `/api/unsubscribe/${listKey}`);
}

async function keepShop(staff, { reviewId }) {
  const hoodie = `/products/${ID.hoodie}`;
  await staff('PATCH', `${hoodie}/inventory`, {
    inventory: { XL: 4 },
    color: 'Charcoal',
    expected: { XL: 0 },
  });
  await staff('POST', `${hoodie}/recounts`, { recounts: [{ inventory: { L: 12 } }] });
  const changes = ['SCARF', 'GONE'].map((sku) => ({ sku, expected: 3, count: 9 }));
  await staff('POST', '/inventory/changes', { changes });

  const { entry, revision } = await staff('GET', `/products/${ID.jacket}`);
  const product = { ...toProductInFile(entry), salePrice: '69.00' };
  await staff('PUT', `/products/${ID.jacket}`, { product, revision });
  const { src } = await staff('POST', '/photos', { jpeg: await photo() });
  const mitts = { handle: 'mitts', name: 'Mitts', images: [{ src }], variants: [{ sku: 'MITTS', stock: 2 }] };
  await staff('POST', '/products', { product: { ...NEW_PRODUCT, ...mitts } });
  const [first] = (await staff('GET', '/products?limit=1')).rows;
  const featured = { id: first.entry.id, revision: first.revision, fields: { isFeatured: true } };
  await staff('PATCH', '/products', { id: 'feature-one', products: [featured] });

  const gives = { kind: 'percent', percent: 20 };
  await staff('POST', '/codes', { code: 'spring', gives, startsAt: '2026-03-20T09:00', uses: 50 });
  await staff('PATCH', '/codes/FIVE', { active: false });
  const { messages } = await staff('GET', '/messages');
  await staff('PATCH', `/messages/${messages.find(({ subject }) => subject === 'Hello').id}`, {
    handled: true,
  });
  await staff('PATCH', `/reviews/${reviewId + 1}`, { hiddenBecause: null });
  await staff('PATCH', `/reviews/${reviewId}`, { reply: 'Thank you.' });
  await staff('POST', '/reviews', { reviews: [{ ...OLD_REVIEW, handle: 'mitts' }] });
  await staff('PUT', '/settings', { pages: { stockists: { title: 'Stockists', body: 'Ask us.' } } });
  await staff('PUT', '/showcase', { hero: { value: { headline: 'Spring', picture: src } } });
  await staff('POST', '/publish');
  await staff('GET', '/publish');
}

async function shipAndTakeBack(as, staff) {
  const lines = [{ sku: 'PS-006-MOS-L', quantity: 3 }];
  const enter = (pay, customer?) => staff('POST', '/orders', { id: `order-${pay}`, pay, lines, customer });
  const [{ number, serial }, gift] = [
    await enter('in_person', ZOE),
    await enter('free', ZOE),
    await enter('link'),
  ];
  const order = `/orders/${serial}`;
  await staff('POST', `/orders/${gift.serial}/cancel`, { restock: true });
  await staff('GET', `/slips?serials=${serial}`);
  await staff('GET', '/labels.csv');
  await staff('POST', `${order}/ship`, { handedOver: true, lines: [{ line: 0, quantity: 1 }] });
  await staff('POST', '/shipments', { shipments: [{ number, ...SHIPMENT }] });
  await staff('POST', '/deliveries', { numbers: [number] });

  const asked = { reason: 'Too big.', items: [{ line: 0, quantity: 1 }] };
  const { token } = await staff('POST', `${order}/returns`, { ...asked, id: 'by-the-staff' });
  await as('crawler')('POST', `/api/orders/${serial}-${token}/returns`, { ...asked, id: 'by-the-shopper' });
  await staff('PATCH', `${order}/returns/by-the-staff`, { status: 'received', sellable: [1] });
  await staff('POST', `${order}/refunds`, { id: 'for-goodwill', amount: 1000 });
}

async function collectForNothing(shopper, staff) {
  const code = { code: 'GIFT', gives: { kind: 'percent', percent: 100 } };
  await staff('POST', '/codes', code);
  await staff('PUT', '/codes/GIFT', { ...code, oncePerCustomer: true, categories: ['T-Shirts'] });
  await shopper('GET', '/api/discount/gift');
  await shopper('POST', '/api/cart', { productId: ID.tee, size: 'M', color: 'Moss' });
  await shopper('POST', '/api/checkout', {});
  const address = { line1: '1 King St W', city: 'Toronto', state: 'ON', postalCode: 'm5v2t6', country: 'CA' };
  await shopper('POST', '/api/checkout/totals', { address });
  const { paymentIntentId } = await shopper('POST', '/api/create-payment-intent', {
    name: 'Kay',
    email: 'kay@example.com',
    rate: 'pickup',
    phone: '406 555 0100',
    note: 'At noon.',
  });
  const { number } = await shopper('POST', '/api/checkout/confirm', { paymentIntentId });
  await staff('POST', `/orders/${number.slice(-6)}/ready`);

  const { entry, revision } = await staff('GET', `/products/${ID.tee}`);
  const variants = entry.variants.map((each) => (each.size === 'XL' ? { ...each, price: 4500 } : each));
  await staff('PUT', `/products/${ID.tee}`, { product: { ...entry, variants }, revision });
  const lines = [{ sku: 'PS-006-MOS-L', quantity: 1 }];
  const { serial } = await staff('POST', '/orders', {
    id: 'too-small',
    pay: 'in_person',
    lines,
    customer: ZOE,
  });
  await staff('POST', `/orders/${serial}/exchanges`, {
    id: 'a-size-up',
    line: 0,
    quantity: 1,
    sku: 'PS-006-MOS-XL',
  });
  await staff('POST', `/orders/${serial}/difference`, { line: 0 });
}

async function backUpAndRepair(staff) {
  await staff('GET', '/checks');
  await staff('POST', '/backups', { id: 'back-up-now' });
  const [{ id }] = (await staff('GET', '/backups')).rows;
  await staff('GET', `/backups/${id}`);
  await staff('GET', `/backups?file=${id}`);
  await staff('POST', '/backups', { id: 'repair-now', restore: id });
}

async function changeTeam(as, staff, { signInKey, browsers }) {
  await as('packer')('GET', '/api/admin/orders');
  await as('packer')('POST', '/api/admin/inventory/adjustments', { changes: [{ sku: 'SCARF', by: 6 }] });
  await as('owner')('POST', '/api/admin/sign-in', { key: signInKey });
  await as('owner')('POST', '/api/admin/staff', { name: 'Kim', email: 'kim@example.com', role: 'packer' });
  await as('owner')('DELETE', `/api/admin/staff/${browsers.packer.id}`);
  await as('owner')('DELETE', '/api/admin/session');
  await staff('POST', '/session');
}

async function beRefused(shopper, staff, { orders }) {
  await shopper('POST', '/api/cart', { productId: ID.drop });
  await shopper('POST', '/api/cart', { productId: ID.hoodie, size: 'S', color: 'Charcoal', quantity: 4 });
  await shopper('POST', '/api/cart', { productId: 'cap' });
  await shopper('POST', '/api/cart', { productId: ID.cap });
  await shopper('PUT', '/api/bag/code', { code: 'ten-off' });
  await shopper('GET', '/api/products/999');
  await shopper('GET', '/api/admin/session');
  await staff('PATCH', `/products/${ID.cap}/inventory`, {
    inventory: { 'One Size': 1 },
    expected: { 'One Size': 1 },
  });
  await staff('POST', `/orders/${orders.disputed.serial}/ship`, SHIPMENT);
}
