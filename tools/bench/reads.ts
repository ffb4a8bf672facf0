import { loadProducts } from '../../src/catalogue/load.ts';
import { discountSchema } from '../../src/domain/discounts/discount.schema.ts';
import { importedReviewSchema } from '../../src/domain/reviews/review.schema.ts';
import { QUOTES_PER_PAGE } from '../../src/domain/wholesale/quote.ts';
import { setReleaseTime } from '../../src/server/admin/products.ts';
import { updateSearchIndex } from '../../src/server/orders/search-index.ts';
import { idFor } from '../../src/server/platform/ids.ts';
import { importReviews } from '../../src/server/reviews/import.ts';
import { documents } from '../../src/server/storage/documents.ts';
import { pageOf } from '../../src/server/storage/paged-index.ts';
import { importSubscribers } from '../../src/server/subscribers/files.ts';
import { readQuoteList } from '../../src/server/wholesale/quote-index.ts';
import { cookieFetch } from '../sandbox/cookie-fetch.ts';
import { kilobytes, type Result } from './benchmark.ts';
import { STAFF_PASSWORD } from './catalogue.ts';
import { openWorld, type World } from './crowd/world.ts';
import { listPastOrders } from './past-orders.ts';
import { SHOP_URL } from './rig.ts';
import { tryToBuy } from './shopper.ts';

const SIZE = {
  products: 600,
  codes: 2000,
  orders: 108_000,
  subscribers: 50_000,
  reviews: 5000,
  quotes: 2000,
};
const KB = 1000;

const numbersTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
/** Text that looks random, and so compresses no better than real codes and addresses do. */
const scrambled = (n: number): string => idFor(String(n)).slice(0, 10).toUpperCase();

const products = loadProducts(
  {
    format: 1,
    products: numbersTo(SIZE.products).map((id) => ({
      id,
      handle: `product-${id}`,
      name: `Product ${id}`,
      category: 'Goods',
      price: '40.00',
      variants: ['XS', 'S', 'M', 'L', 'XL'].map((size) => ({
        sku: `${scrambled(id)}-${size}`,
        size,
        stock: 20,
      })),
    })),
  },
  {},
);

type Call = (method: string, path: string, body?: unknown) => Promise<Response>;

/** Measures how much each call reads from storage in a large, old shop. */
export async function* reads(): AsyncIterable<Result> {
  using world = openWorld(products);
  const shopper = callerOf(world);
  const staff = callerOf(world, { Authorization: `Bearer ${STAFF_PASSWORD}` });
  await fill(world, shopper);

  const figures: Result['figures'] = {};
  const faults: string[] = [];
  async function measure(
    name: string,
    call: () => Promise<Response>,
    most: number,
    mostCalls = Infinity,
  ): Promise<Response> {
    await world.settled();
    const callsBefore = world.storageCalls;
    let bytes = 0;
    world.onRead = async (answer) => {
      const { byteLength } = await answer.arrayBuffer();
      bytes += byteLength;
    };
    const response = await call();
    await world.settled();
    const calls = world.storageCalls - callsBefore;
    figures[name] = `${kilobytes(bytes)} in ${calls} calls`;
    if (!response.ok) faults.push(`${name} was refused: ${await response.clone().text()}`);
    if (bytes > most || calls > mostCalls) faults.push(`${name} reads too much`);
    return response;
  }

  const address = { line1: '1 Main St', city: 'Bozeman', state: 'MT', postalCode: '59715' };
  const buyer = { email: 'zoe@example.com', name: 'Zoe', address };
  await shopper('POST', 'cart', { productId: 1 });
  await measure(
    'Entering a code',
    () => shopper('PUT', 'bag/code', { code: scrambled(SIZE.codes) }),
    100 * KB,
  );
  await measure('Add, with a code', () => shopper('POST', 'cart', { productId: 3 }), 100 * KB);
  await measure('The bag, with a code', () => shopper('GET', 'bag'), 100 * KB);
  await measure('Checkout, with a code', () => shopper('POST', 'checkout', {}), 100 * KB);
  await measure('Pay, with a code', () => shopper('POST', 'create-payment-intent', buyer), 100 * KB);
  await measure('Reviews past the end', () => shopper('GET', 'products/1/reviews?page=900'), 100 * KB);
  await measure('Drops', () => staff('GET', 'admin/drops'), 500 * KB);
  for (const words of ['nobody', 'aoife ibanez', 'nobody@example.org'])
    await measure(
      `An order search for "${words}"`,
      () => staff('GET', `admin/orders?search=${words}`),
      2000 * KB,
      20,
    );
  const quotes: unknown[] = await (
    await measure('The list of quotes', () => staff('GET', 'admin/quotes'), 200 * KB)
  ).json();
  if (quotes.length !== QUOTES_PER_PAGE) faults.push('the list of quotes is not one page');

  const sizes = Object.entries(SIZE).map(([name, count]) => `${count} ${name}`);
  yield { title: `What a call reads from storage, with ${sizes.join(', ')}`, figures, faults };
}

function callerOf(world: World, headers: Record<string, string> = {}): Call {
  const send = cookieFetch(world.send, '192.0.2.1');
  return (method, path, body) =>
    send(`${SHOP_URL}/api/${path}`, {
      method,
      headers: { 'Content-Type': 'application/json', ...headers },
      body: body === undefined ? null : JSON.stringify(body),
    });
}

/**
 * Fills the shop with the amounts of data in SIZE. Every variant has a stock count, and every discount code but
 * the last has been used.
 */
async function fill(world: World, shopper: Call): Promise<void> {
  const shop = world.shop();
  const { store, settings } = shop;
  await tryToBuy(world, 1, { item: { productId: 1 } });
  await world.settled();
  await listPastOrders(store, {
    orders: SIZE.orders,
    perMonth: 3000,
    until: Date.now(),
    timeZone: settings.timeZone,
  });
  await updateSearchIndex(world.shop(), new AbortController().signal);

  const codes = numbersTo(SIZE.codes).map(scrambled);
  await store.update(documents.discounts, () =>
    codes.map((code) => discountSchema.parse({ code, gives: { kind: 'percent', percent: 10 }, uses: 1 })),
  );
  const skus = products.flatMap(({ variants }) => variants.map(({ sku }) => sku));
  const each = <T>(keys: string[], value: (key: string, index: number) => T): Record<string, T> =>
    Object.fromEntries(keys.map((key, index) => [key, value(key, index)]));
  await store.update(
    documents.stock,
    (stock) =>
      stock && {
        ...stock,
        shelf: each(skus, (_, index) => 5 + (index % 17)),
        lastCount: each(skus, (sku) => `v${sku.slice(0, 7)}`),
        soldSinceCount: skus,
        usesLeft: each(codes.slice(0, -1), () => 0),
        usesFrom: each(codes.slice(0, -1), () => 1),
      },
  );

  const review = {
    handle: 'product-1',
    rating: 5,
    comment: 'It fits. '.repeat(30),
    createdAt: '2026-01-01T00:00:00Z',
  };
  const reviews = numbersTo(SIZE.reviews).map((n) =>
    importedReviewSchema.parse({ ...review, customerName: scrambled(n) }),
  );
  await importReviews(world.shop(), reviews, false);

  await setReleaseTime(world.shop(), [2], '2099-01-01T10:00', { at: Date.now(), by: null });
  await importSubscribers(
    world.shop(),
    numbersTo(SIZE.subscribers).map((n) => `${scrambled(n)}@example.com`),
    false,
  );

  const businessInfo = { companyName: 'Shop', contactPerson: 'Ana', email: 'ana@example.com' };
  await shopper('POST', 'bulk-quote', { businessInfo, items: [{ productId: 1, quantities: { M: 50 } }] });
  await copyQuote(world);
}

/** Fills the index of wholesale quotes with copies of the shop's only quote. */
async function copyQuote(world: World): Promise<void> {
  const shop = world.shop();
  const [first] = await readQuoteList(shop);
  if (!first) throw new Error('The shop needs one quote to copy.');
  const lastSerial = first.serial + SIZE.quotes - 1;
  const rows = numbersTo(SIZE.quotes).map((n) => ({ ...first, serial: lastSerial + 1 - n }));
  for (const [page, ofPage] of Map.groupBy(rows, ({ serial }) => pageOf(serial)))
    await shop.store.update(documents.quoteIndex(page), () => ofPage);
  await shop.store.update(documents.quoteNumbers, (numbers) => numbers && { ...numbers, lastSerial });
}
