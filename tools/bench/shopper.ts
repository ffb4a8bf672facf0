import { hc } from 'hono/client';
import { asApiError, newIdempotencyKey, send } from '../../src/client/api.ts';
import type { Api } from '../../src/server/api/app.ts';
import { cookieFetch } from '../sandbox/cookie-fetch.ts';
import { GOOD_CARD } from '../sandbox/stripe/cards.ts';
import { pay } from '../sandbox/stripe/pay.ts';
import { DROP } from './catalogue.ts';
import { SHOP_URL, type Rig } from './rig.ts';

export const ADDRESS = { line1: '12 Main St', city: 'Bozeman', state: 'MT', postalCode: '59715' };

/** The calls that a shopper waits for after adding to the bag. */
export type Wait = 'checkout' | 'pay' | 'confirm';

interface ShopperBehaviour {
  /** Called each time that a call is retried automatically, as the shop's pages would retry it. */
  onBusy?(): void;
  /** Whether to press the button again, after a 503 that the page has shown. */
  triesAgain?(): boolean;
  item?: { productId: number; size?: string | undefined };
  /** Whether to pay, once the stock is held. */
  goesOn?(): Promise<boolean>;
  /** A discount code to enter at checkout, before paying. */
  code?: string;
  /**
   * The query string of the link that brought the shopper. If it is set, the shopper reports each step (visit,
   * bag, checkout) to the traffic statistics at /api/visits, as the shop's pages do.
   */
  arrival?: string;
  /** Called with how long a step took, retries included. */
  onWait?(step: Wait, ms: number): void;
}

/**
 * Tries to buy one unit, with the same API calls and retries as the shop's pages. Returns "ordered", "left",
 * or an error code and the step that failed, such as "unavailable at checkout".
 */
export async function tryToBuy(
  rig: Pick<Rig, 'send' | 'stripe'>,
  shopper: number,
  {
    onBusy,
    triesAgain,
    item = { productId: DROP.productId },
    goesOn,
    code,
    arrival,
    onWait,
  }: ShopperBehaviour = {},
): Promise<string> {
  const { api } = hc<Api>(SHOP_URL, { fetch: cookieFetch(rig.send, `2001:db8:${shopper.toString(16)}::1`) });
  const address = { ...ADDRESS, line1: `${shopper} Main St` };
  const customer = { email: `shopper${shopper}@example.com`, name: 'A Shopper', address };
  const persist: typeof send = (request) =>
    send(request, onBusy).catch((error: unknown) => {
      if (asApiError(error).status === 503 && triesAgain?.()) return persist(request);
      throw error;
    });

  async function waitFor<T>(name: Wait, work: Promise<T>): Promise<T> {
    const start = Date.now();
    return work.finally(() => onWait?.(name, Date.now() - start));
  }

  function count(step: 'visit' | 'bag' | 'checkout'): void {
    if (arrival) void api.visits.$post({ json: { step, arrival } });
  }

  let step = 'Add';
  try {
    count('visit');
    const json = { id: newIdempotencyKey(), ...item, arrival };
    await send(() => api.cart.$post({ json }), onBusy);
    count('bag');
    step = 'checkout';
    const checkOut = (): Promise<unknown> =>
      waitFor(
        'checkout',
        persist(() => api.checkout.$post({ json: {} })),
      );
    await checkOut();
    count('checkout');
    if (goesOn && !(await goesOn())) return 'left';
    if (code) {
      step = 'the code';
      await persist(() => api.bag.code.$put({ json: { code } }));
      await checkOut();
    }
    step = 'Pay';
    const { paymentIntentId, clientSecret } = await waitFor(
      'pay',
      persist(() => api['create-payment-intent'].$post({ json: customer })),
    );
    step = 'payment';
    const { announced } = pay(rig.stripe, { clientSecret, card: GOOD_CARD, cardholder: customer.email }, 1);
    await Promise.all([
      announced,
      waitFor(
        'confirm',
        persist(() => api.checkout.confirm.$post({ json: { paymentIntentId } })),
      ),
    ]);
    return 'ordered';
  } catch (error) {
    return `${asApiError(error).body.code ?? 'no answer'} at ${step}`;
  }
}
