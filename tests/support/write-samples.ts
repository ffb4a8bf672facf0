import { backUp } from './backups.ts';
import { ZOE } from './customer.ts';
import { IDS, withSizePrices } from './fixture-catalogue.ts';
import { issueCard } from './gift-cards.ts';
import { askToJoin } from './list.ts';
import { SHIPMENT } from './placed-order.ts';
import { BUSINESS, OFFER, sendQuote, TEN_SHOES } from './sent-quote.ts';
import { NEW_PRODUCT, photo, TEN_OFF } from './staff-edits.ts';
import { hire, lastKeyFor, PAT } from './team.ts';

export const REVIEW = {
  customerName: 'Ana',
  rating: 5,
  title: 'Warm',
  comment: 'It kept me warm all winter.',
};

export const OLD_REVIEW = { ...REVIEW, handle: 'cap', createdAt: '2025-06-29T23:41:16Z' };

const RELEASE = { productIds: [IDS.pin], releaseAt: '2099-01-01T10:00' };
const MESSAGE = { name: 'Ana', email: 'ana@example.com', subject: 'Hello', message: 'A question.' };
const RECOUNT = { inventory: { M: 3 }, color: 'Black', expected: { M: 2 } };

const RETURN = { id: 'return-one', reason: 'Too big.', items: [{ line: 0, quantity: 1 }] };

async function shipped({ shopper, ofOrder }) {
  await shopper.post(`/api/admin/orders/${ofOrder.serial}/ship`, SHIPMENT);
  return ofOrder;
}

/** Gives the samples something to act on: an order, a review, and a bag with an open checkout. */
export async function furnish(shopper) {
  const order = await shopper.buy(IDS.hoodie, { size: 'L' });
  const review = (await shopper.post(`/api/products/${IDS.cap}/reviews`, REVIEW)).body;
  const { paymentIntentId } = await shopper.reachPayment(IDS.tee);
  const [line] = await shopper.get('/api/cart');
  const paid = (await shopper.get('/__sandbox/state')).payments[0];
  return { shopper, order, ofOrder: { serial: order.number.slice(-6) }, review, line, paymentIntentId, paid };
}

/**
 * One valid request for each route that writes, given what `furnish` made. `params` fills the path. Every field
 * in `body` must be one that the route checks. A route without `body` reads none; `isSigned` needs Stripe's signature.
 */
export const WRITE_SAMPLES = {
  'POST /api/cart': () => ({ body: { productId: IDS.hoodie, quantity: 1, size: 'L', color: 'Black' } }),
  'PATCH /api/cart/:id': ({ line }) => ({ params: { id: line.id }, body: { quantity: 2 } }),
  'DELETE /api/cart/:id': ({ line }) => ({ params: { id: line.id } }),
  'DELETE /api/cart': () => ({}),
  'POST /api/checkout': () => ({ body: {} }),
  'POST /api/create-payment-intent': () => ({ body: { ...ZOE, note: 'Side door' } }),
  'POST /api/checkout/totals': () => ({ body: { rate: 'express', address: ZOE.address } }),
  'POST /api/checkout/confirm': ({ paid }) => ({ body: { paymentIntentId: paid.id } }),
  'POST /api/stripe/webhook': () => ({ body: {}, isSigned: true }),
  'POST /api/products/:id/reviews': () => ({ params: { id: IDS.tee }, body: REVIEW }),
  'POST /api/reviews/:id/helpful': ({ review }) => ({ params: { id: review.id }, body: {} }),
  'POST /api/admin/backups': async (_, t) => ({
    body: { id: 'repair-now', restore: (await backUp(t)).id, mode: 'repair' },
  }),
  'POST /api/visits': () => ({ body: { step: 'visit', arrival: 'utm_source=instagram' } }),
  'POST /api/contact': () => ({ body: MESSAGE }),
  'POST /api/products/:id/waitlist': () => ({
    params: { id: IDS.hoodie },
    body: { email: 'ana@example.com', size: 'S', color: 'Black' },
  }),
  'POST /api/admin/inventory/changes': () => ({
    body: { changes: [{ sku: 'PIN', expected: 10, count: 12 }] },
  }),
  'PATCH /api/admin/products/:id/inventory': () => ({
    params: { id: IDS.hoodie },
    body: RECOUNT,
  }),
  'POST /api/admin/products/:id/recounts': () => ({
    params: { id: IDS.hoodie },
    body: { recounts: [RECOUNT] },
  }),
  'POST /api/admin/inventory/adjustments': () => ({
    body: { id: 'delivery-one', changes: [{ sku: 'PIN', by: 24 }] },
  }),
  'POST /api/admin/staff': () => ({ body: PAT, needsMail: true }),
  'DELETE /api/admin/staff/:id': async (_, t) => {
    t.env.SMTP_URL = t.relayUrl;
    return { params: await hire(t, PAT) };
  },
  'POST /api/admin/sign-in': async ({ shopper }, t) => {
    t.env.SMTP_URL = t.relayUrl;
    await shopper.post('/api/admin/staff', PAT);
    return { body: { key: await lastKeyFor(t, PAT.email) } };
  },
  'POST /api/admin/session': () => ({}),
  'DELETE /api/admin/session': () => ({}),
  'POST /api/admin/publish': () => ({}),

  'PUT /api/account/profile': () => ({ body: { name: ZOE.name, email: ZOE.email } }),
  'PUT /api/account/address': () => ({ body: { address: ZOE.address } }),
  'POST /api/account/forget': () => ({ body: { detail: 'profile' } }),
  'POST /api/account/find': () => ({ body: { email: ZOE.email }, needsMail: true }),
  'POST /api/account/open-link': async ({ shopper }, t) => {
    t.env.SMTP_URL = t.relayUrl;
    await shopper.post('/api/account/find', { email: ZOE.email });
    return { body: { key: (await t.mailTo(ZOE.email)).at(-1).text.match(/find=(\S+)/)[1] } };
  },
  'DELETE /api/account': () => ({}),

  'POST /api/admin/orders/:serial/ship': ({ ofOrder }) => ({ params: ofOrder, body: SHIPMENT }),
  'POST /api/admin/orders/:serial/deliver': async (furnished) => ({ params: await shipped(furnished) }),
  'POST /api/admin/orders/:serial/ready': async ({ shopper }) => ({
    params: { serial: (await shopper.buy(IDS.cap, {}, { ...ZOE, rate: 'pickup' })).number.slice(-6) },
  }),
  'POST /api/admin/orders/:serial/difference': async ({ shopper, ofOrder }, t) => {
    t.products = withSizePrices();
    await shopper.post(`/api/admin/orders/${ofOrder.serial}/exchanges`, {
      id: 'exchange-one',
      line: 0,
      quantity: 1,
      sku: 'H-BLK-M',
    });
    return { params: ofOrder, body: { line: 0 } };
  },
  'POST /api/admin/orders/:serial/cancel': ({ ofOrder }) => ({ params: ofOrder, body: { restock: true } }),
  'POST /api/admin/orders/:serial/returns': async (furnished) => ({
    params: await shipped(furnished),
    body: RETURN,
  }),
  'PATCH /api/admin/orders/:serial/returns/:id': async (furnished) => {
    const { serial } = await shipped(furnished);
    await furnished.shopper.post(`/api/admin/orders/${serial}/returns`, RETURN);
    const refund = { withFee: true, withShipping: false };
    return { params: { serial, id: RETURN.id }, body: { status: 'received', sellable: [1], refund } };
  },
  'POST /api/orders/:key/returns': async (furnished) => {
    await shipped(furnished);
    return { params: { key: furnished.order.path.split('=')[1] }, body: RETURN };
  },
  'PATCH /api/orders/:key': ({ order }) => ({
    params: { key: order.path.split('=')[1] },
    body: { id: 'own-change', name: ZOE.name, address: { ...ZOE.address, line1: '14 Main St' } },
  }),
  'PATCH /api/admin/customers/:id': async ({ shopper }, t) => {
    await t.settled();
    return {
      params: (await shopper.get('/api/admin/customers')).rows[0],
      body: { tags: ['VIP'], note: 'Likes green.' },
    };
  },
  'POST /api/admin/imports': () => ({
    body: {
      customers: [
        { email: 'ana@example.com', name: 'Ana', address: [], tags: [], note: '', acceptsMail: true },
      ],
    },
  }),
  'POST /api/admin/gift-cards': () => ({
    body: { id: 'gift-card-one', amount: 5000, email: 'ana@example.com' },
  }),
  'PATCH /api/admin/gift-cards/:id': async ({ shopper }) => ({
    params: await issueCard(shopper, 5000),
    body: { id: 'gift-card-two', resend: true, reason: 'Goodwill' },
  }),
  'POST /api/admin/shipments': ({ order }) => ({
    body: { shipments: [{ number: order.number, ...SHIPMENT }] },
  }),
  'POST /api/admin/deliveries': ({ order }) => ({ body: { numbers: [order.number] } }),
  'POST /api/admin/orders': () => ({
    body: {
      id: 'new-order-one',
      pay: 'in_person',
      lines: [{ sku: 'PIN', quantity: 1, unitPrice: 4000 }],
      shipping: 0,
      customer: ZOE,
      note: 'Cash',
    },
  }),
  'DELETE /api/admin/orders/:serial/flags': ({ ofOrder }) => ({ params: ofOrder }),
  'PUT /api/admin/orders/:serial/customer': ({ ofOrder }) => ({
    params: ofOrder,
    body: { ...ZOE, name: 'Zoë Lin' },
  }),
  'PUT /api/admin/orders/:serial/note': ({ ofOrder }) => ({ params: ofOrder, body: { note: 'Rang her.' } }),
  'POST /api/admin/orders/:serial/refunds': ({ ofOrder }) => ({
    params: ofOrder,
    body: {
      id: 'refund-one',
      lines: [{ line: 0, quantity: 1 }],
      withShipping: true,
      withFee: true,
      restock: true,
    },
  }),
  'POST /api/admin/orders/:serial/exchanges': ({ ofOrder }) => ({
    params: ofOrder,
    body: { id: 'exchange-one', line: 0, quantity: 1, sku: 'H-BLK-M' },
  }),

  'PATCH /api/admin/messages/:id': async ({ shopper }) => {
    await shopper.post('/api/contact', MESSAGE);
    return { params: (await shopper.get('/api/admin/messages')).messages[0], body: { handled: true } };
  },
  'POST /api/subscribe': () => ({ body: { email: 'ana@example.com', source: 'footer' } }),
  'PUT /api/subscribe/:key': async (_, t) => ({ params: { key: await askToJoin(t) }, body: {} }),
  'POST /api/unsubscribe/:key': async (_, t) => ({ params: { key: await askToJoin(t) } }),
  'POST /api/admin/subscribers': () => ({ body: { emails: ['ana@example.com'], preview: false } }),
  'POST /api/admin/drops': () => ({ body: RELEASE }),
  'PATCH /api/admin/drops/:opensAt': async ({ shopper }) => {
    await shopper.post('/api/admin/drops', RELEASE);
    const [params] = (await shopper.get('/api/admin/drops')).drops;
    return {
      params,
      body: { earlyMinutes: 10, announcement: { text: 'Soon.', withEarlyLink: true } },
      needsMail: true,
    };
  },
  'DELETE /api/admin/products/:id/holds': () => ({ params: { id: IDS.tee } }),
  'POST /api/admin/reviews': () => ({ body: { reviews: [OLD_REVIEW], preview: false } }),
  'PUT /api/admin/settings': () => ({
    body: { pages: { sale: { title: 'Sale', body: 'Soon.', menu: true } }, revision: 0 },
  }),
  'PUT /api/admin/showcase': () => ({
    body: { hero: { value: { headline: 'Drop 12', href: '/products' } } },
  }),
  'PATCH /api/admin/reviews/:id': ({ review }) => ({ params: review, body: { hiddenBecause: 'Abusive' } }),
  'POST /api/admin/mail/:id/retry': ({ ofOrder }) => ({
    params: { id: `order-${ofOrder.serial}-shop` },
    needsMail: true,
  }),

  'POST /api/admin/products': () => ({ body: { product: { ...NEW_PRODUCT, price: 30 } } }),
  'PATCH /api/admin/products': () => ({
    body: { products: [{ id: IDS.cap, revision: 0, fields: { price: 3000 } }] },
  }),
  'PUT /api/admin/products/:id': () => ({
    params: { id: IDS.cap },
    body: { product: { ...NEW_PRODUCT, price: 30, id: IDS.cap }, revision: 0 },
  }),
  'POST /api/admin/photos': async () => ({ body: { jpeg: await photo() } }),
  'POST /api/admin/codes': () => ({
    body: { ...TEN_OFF, minimum: 100, uses: 5, endsAt: '2026-12-01T10:00' },
  }),
  'PUT /api/admin/codes/:code': async ({ shopper }) => {
    await shopper.post('/api/admin/codes', TEN_OFF);
    return {
      params: { code: 'TEN-OFF' },
      body: { ...TEN_OFF, oncePerCustomer: true, products: [IDS.cap], categories: ['Goods'] },
    };
  },
  'PATCH /api/admin/codes/:code': async ({ shopper }) => {
    await shopper.post('/api/admin/codes', TEN_OFF);
    return { params: { code: 'TEN-OFF' }, body: { active: false } };
  },
  'PUT /api/bag/code': async ({ shopper }) => {
    await shopper.post('/api/admin/codes', TEN_OFF);
    return { body: { code: TEN_OFF.code } };
  },
  'DELETE /api/bag/code': () => ({}),

  'POST /api/bulk-quote': () => ({ body: { businessInfo: BUSINESS, items: TEN_SHOES } }),
  'POST /api/quotes/accept': async ({ shopper }) => ({ body: (await sendQuote(shopper)).acceptance }),
  'PUT /api/admin/quotes/:serial': async ({ shopper }) => ({
    params: await sendQuote(shopper),
    body: { ...OFFER, revision: 2, lines: [{ sku: 'SHOE-7', quantity: 5, unitPrice: 2500 }] },
  }),
  'POST /api/admin/quotes/:serial/decline': async ({ shopper }) => ({
    params: await sendQuote(shopper),
    body: { revision: 2, note: 'Sorry.' },
  }),
  'POST /api/admin/quotes/:serial/transfer': async ({ shopper }) => ({
    params: await sendQuote(shopper),
    body: { ...ZOE, revision: 2 },
  }),
};
