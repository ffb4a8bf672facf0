import { GOOD_CARD, ZOE } from './customer.ts';

let visitors = 0;

const isSentAsItIs = (body) => body === undefined || typeof body === 'string' || body instanceof Blob;

/** One browser, with its own cookies and network address. `send` takes a Request to the shop at `origin`. */
export function newShopper(origin, send, headers = {}) {
  const cookies = new Map();
  const address = `2001:db8:${(++visitors).toString(16)}::1`;

  async function call(method, path, body?, extraHeaders = {}) {
    const response = await send(
      new Request(origin + path, {
        method,
        body: isSentAsItIs(body) ? body : JSON.stringify(body),
        headers: {
          'Content-Type': 'application/json',
          'X-Forwarded-For': address,
          Cookie: [...cookies].map((pair) => pair.join('=')).join('; '),
          ...headers,
          ...extraHeaders,
        },
      }),
    );
    for (const cookie of response.headers.getSetCookie()) cookies.set(...cookie.split(';')[0].split('='));
    const text = await response.text();
    const isJson = response.headers.get('Content-Type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  const shopper = {
    cookies,
    call,
    get: async (path) => (await call('GET', path)).body,
    post: (path, body = {}) => call('POST', path, body),
    add: (productId, options = {}) => call('POST', '/api/cart', { productId, ...options }),
    checkOut: () => call('POST', '/api/checkout', {}),
    /** Sends the details with the items that `checkout` shows. Like a page, `checkout` then keeps the payment. */
    async pressPay(checkout, details = ZOE) {
      const seenItems = checkout.items?.map(({ sku, quantity }) => ({ sku, quantity }));
      const answer = await call('POST', '/api/create-payment-intent', { seenItems, ...details });
      const { clientSecret, paymentIntentId } = answer.body;
      if (answer.status === 200) Object.assign(checkout, { clientSecret, paymentIntentId });
      return answer;
    },
    /** Asks for a payment with no details. */
    bareCall: () => call('POST', '/api/create-payment-intent', { items: [], amount: 1 }),
    pay: async ({ clientSecret }, { card = GOOD_CARD, webhooks = 1 } = {}) =>
      (await call('POST', '/__sandbox/pay', { clientSecret, card, webhooks })).body,
    confirm: ({ paymentIntentId }) => call('POST', '/api/checkout/confirm', { paymentIntentId }),

    /** Adds, checks out and presses Pay: all but confirming with Stripe. */
    async reachPayment(productId, options = {}, customer = ZOE) {
      succeeded(await shopper.add(productId, options));
      const checkout = succeeded(await shopper.checkOut());
      succeeded(await shopper.pressPay(checkout, customer));
      return checkout;
    },
    async buy(productId, options = {}, customer = ZOE) {
      const checkout = await shopper.reachPayment(productId, options, customer);
      await shopper.pay(checkout);
      return succeeded(await shopper.confirm(checkout));
    },
  };
  return shopper;
}

export function succeeded({ status, body }) {
  if (status >= 300) throw new Error(`${status}: ${JSON.stringify(body)}`);
  return body;
}

export async function retryOn503(call) {
  const answer = await call();
  return answer.status === 503 ? retryOn503(call) : answer;
}
