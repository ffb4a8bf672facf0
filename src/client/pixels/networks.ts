// Loads each advertising network's tracking script, and translates the shop's events into that network's format.
// Calls can be made before a script has loaded, because they wait in a queue that the script reads.
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import type { Network } from '../../domain/traffic/pixel-pages.ts';

export type PixelEvent = 'view' | 'add' | 'checkout' | 'purchase';

export interface Sale {
  lines: Pick<OrderLine, 'sku' | 'name' | 'quantity' | 'unitPrice'>[];
  /** The total in cents. Defaults to the subtotal of `lines`. */
  total?: number;
  orderNumber?: string;
}

export type Send = (event: PixelEvent, sale: Sale, dollars: number) => void;

/** Meta and TikTok use the same names. */
const EVENT_NAMES = {
  view: 'ViewContent',
  add: 'AddToCart',
  checkout: 'InitiateCheckout',
  purchase: 'Purchase',
};

function loadScript(src: string): void {
  document.head.append(Object.assign(document.createElement('script'), { src, async: true }));
}

function startMeta(id: string): Send {
  const queue: unknown[][] = [];
  const fbq = Object.assign(
    (...call: unknown[]) => void (fbq.callMethod ? fbq.callMethod(...call) : queue.push(call)),
    {
      callMethod: undefined as ((...call: unknown[]) => void) | undefined,
      queue,
      loaded: true,
      version: '2.0',
      disablePushState: true,
    },
  );
  Object.assign(window, { fbq: Object.assign(fbq, { push: fbq }), _fbq: fbq });
  loadScript('https://connect.facebook.net/en_US/fbevents.js');
  // Turn off `autoConfig`, with which Meta's script would collect data from the page's buttons and forms.
  fbq('set', 'autoConfig', false, id);
  fbq('init', id);
  fbq('track', 'PageView');
  return (event, { lines, orderNumber }, value) => {
    const contents = lines.map(({ sku, quantity }) => ({ id: sku, quantity }));
    const data = {
      content_type: 'product',
      content_ids: lines.map(({ sku }) => sku),
      contents,
      value,
      currency: 'USD',
    };
    fbq('track', EVENT_NAMES[event], data, orderNumber ? { eventID: orderNumber } : {});
  };
}

function startTikTok(id: string): Send {
  const src = `https://analytics.tiktok.com/i18n/pixel/events.js`;
  const queue = Object.assign([] as unknown[], {
    _i: { [id]: Object.assign([], { _u: src }) },
    _t: { [id]: Date.now() },
    _o: { [id]: {} },
  });
  Object.assign(window, { TiktokAnalyticsObject: 'ttq', ttq: queue });
  // Once TikTok's script has loaded, it gives `window.ttq` real methods or replaces it altogether. So look it up
  // on every call, and queue the call if the method is not there yet.
  function call(method: string, ...values: unknown[]): void {
    const ttq = Reflect.get(window, 'ttq');
    if (ttq[method]) ttq[method](...values);
    else queue.push([method, ...values]);
  }
  loadScript(`${src}?sdkid=${id}&lib=ttq`);
  call('page');
  return (event, { lines, orderNumber }, value) => {
    const contents = lines.map(({ sku, name, quantity }) => ({
      content_id: sku,
      content_name: name,
      quantity,
    }));
    call(
      'track',
      EVENT_NAMES[event],
      { content_type: 'product', contents, value, currency: 'USD' },
      orderNumber ? { event_id: orderNumber } : {},
    );
  };
}

function startGoogle(id: string): Send {
  const dataLayer: unknown[] = [];
  const gtag: (...call: unknown[]) => void = function () {
    // eslint-disable-next-line prefer-rest-params -- Google's script ignores an array, and takes only `arguments`
    dataLayer.push(arguments);
  };
  Object.assign(window, { dataLayer, gtag });
  loadScript(`https://www.googletagmanager.com/gtag/js?id=${id}`);
  gtag('js', new Date());
  gtag('config', id);
  const names = { view: 'view_item', add: 'add_to_cart', checkout: 'begin_checkout', purchase: 'purchase' };
  return (event, { lines, orderNumber }, value) => {
    const items = lines.map(({ sku, name, quantity, unitPrice }) => ({
      item_id: sku,
      item_name: name,
      quantity,
      price: unitPrice / 100,
    }));
    gtag('event', names[event], { items, value, currency: 'USD', transaction_id: orderNumber });
  };
}

/** Each of these loads a network's script, reports the page, and returns the function that reports an event. */
export const START: Record<Network, (id: string) => Send> = {
  meta: startMeta,
  tiktok: startTikTok,
  googleAnalytics: startGoogle,
};
