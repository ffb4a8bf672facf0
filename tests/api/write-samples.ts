import { ZOE } from '../support/customer.ts';
import { IDS } from '../support/fixture-catalogue.ts';

export const REVIEW = {
  customerName: 'Ana',
  rating: 5,
  title: 'Warm',
  comment: 'It kept me warm all winter.',
};

/** Gives the samples something to act on: an order, a review, and a bag with an open checkout. */
export async function furnish(shopper) {
  const order = await shopper.buy(IDS.cap);
  const review = (await shopper.post(`/api/products/${IDS.cap}/reviews`, REVIEW)).body;
  const { paymentIntentId } = await shopper.reachPayment(IDS.tee);
  const [line] = await shopper.get('/api/cart');
  const paid = (await shopper.get('/__sandbox/state')).payments[0];
  return { order, review, line, paymentIntentId, paid };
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
  'POST /api/create-payment-intent': () => ({ body: {} }),
  'PUT /api/checkout/details': ({ paymentIntentId }) => ({ body: { paymentIntentId, ...ZOE } }),
  'POST /api/checkout/confirm': ({ paid }) => ({ body: { paymentIntentId: paid.id } }),
  'POST /api/stripe/webhook': () => ({ body: {}, isSigned: true }),
  'POST /api/products/:id/reviews': () => ({ params: { id: IDS.tee }, body: REVIEW }),
  'POST /api/reviews/:id/helpful': ({ review }) => ({ params: { id: review.id }, body: {} }),
  'POST /api/contact': () => ({
    body: { name: 'Ana', email: 'ana@example.com', subject: 'Hello', message: 'A question.' },
  }),
  'POST /api/products/:id/waitlist': () => ({
    params: { id: IDS.hoodie },
    body: { email: 'ana@example.com', size: 'S', color: 'Black' },
  }),
  'POST /api/admin/inventory/changes': () => ({
    body: { changes: [{ sku: 'PIN', expected: 10, count: 12 }] },
  }),
  'PATCH /api/admin/products/:id/inventory': () => ({
    params: { id: IDS.hoodie },
    body: { inventory: { M: 3 }, color: 'Black', expected: { M: 2 } },
  }),
};
