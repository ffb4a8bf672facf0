import { expect, test as base } from '@playwright/test';
import { scratchProject } from '../../tools/sandbox/scratch.ts';
import { GOOD_CARD, ZOE } from '../support/customer.ts';
import { serveBuilds } from '../support/running-shop.ts';
import { succeeded } from '../support/shopper.ts';

export { expect };

/** Products in tests/fixtures/content. */
export const SAMPLE = { hoodie: 1, soldOut: 5, tee: 6, cafeTee: 7, finalSale: 14, cap: 21 };

export const test = base.extend({
  /** Whether the shop has tax, gift cards for sale, pixels, a webhook and its own theme. See shared-build.ts. */
  hasOptions: [false, { option: true }],
  build: ({ hasOptions }, use) => use(hasOptions ? process.env.BUILD_WITH_OPTIONS : process.env.PLAIN_BUILD),
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const project = scratchProject();
      const server = await serveBuilds(project.folder);
      await use(server);
      await server.stop();
      project.remove();
    },
    { scope: 'worker' },
  ],
  /** This test's own, with nothing stored. */
  shop: async ({ server, build }, use) => use(await server.open(build)),
  baseURL: ({ shop }, use) => use(shop.url),
  /** A page may still be calling when its test ends. A route handler that is cut off then has found no fault. */
  endRoutes: [
    async ({ context }, use) => {
      await use();
      // A page that is closing refuses, and has no handlers left to end.
      await Promise.allSettled(
        [context, ...context.pages()].map((routed) => routed.unrouteAll({ behavior: 'ignoreErrors' })),
      );
    },
    { auto: true },
  ],
  /** Whatever a page throws or logs as an error fails the test, unless the test takes it from this list. */
  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => {
        // The browser's own note of a 4xx or 5xx, which many tests ask for.
        if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
          errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const badge = (page) => page.locator('[data-bag-count]');
export const toast = (page) => page.locator('.toast');
export const button = (scope, name) => scope.getByRole('button', { name });

export const structuredData = async (page) =>
  JSON.parse(await page.locator('script[type="application/ld+json"]').textContent())['@graph'];

export const setFaults = (shop, faults) => shop.shopper().post('/__sandbox/faults', faults);

/** Waits for it, since mail is sent after the answer. */
export async function mailedLink(shop, address, pattern = /http\S+/) {
  const find = async () =>
    (await shop.state()).mail
      .findLast(({ to, text }) => to === address && pattern.test(text))
      ?.text.match(pattern)[0];
  await expect.poll(find).toBeTruthy();
  return find();
}

export async function fillBag(page, ...items) {
  for (const data of items) expect((await page.request.post('/api/cart', { data })).ok()).toBe(true);
}

export async function openBag(page) {
  await button(page, 'Shopping bag').click();
  return page.getByRole('dialog', { name: 'Shopping Bag' });
}

export async function fillCheckout(page, { email = ZOE.email, card = GOOD_CARD } = {}) {
  const form = page.getByRole('main');
  await form.getByLabel('Email').fill(email);
  await form.getByLabel('Full name').fill(ZOE.name);
  await form.getByLabel('Street address').fill(ZOE.address.line1);
  await form.getByLabel('City').fill(ZOE.address.city);
  await form.getByLabel('State').selectOption(ZOE.address.state);
  await form.getByLabel('ZIP code').fill(ZOE.address.postalCode);
  await form.getByLabel('Card number').fill(card);
}

export async function completePurchase(page) {
  await button(page, 'Complete Purchase').click();
  await expect(page.getByRole('heading', { name: 'Order confirmed' })).toBeVisible();
}

export async function buy(page, item, options = {}) {
  await fillBag(page, item);
  await page.goto('/checkout');
  await fillCheckout(page, options);
  await completePurchase(page);
  return page.getByText(/^PS-\d{6}$/).textContent();
}

/** Keeps matching requests waiting until the function that it returns is called. */
export async function stall(page, url) {
  const gate = Promise.withResolvers();
  await page.route(url, (route) => gate.promise.then(() => route.fallback()));
  return gate.resolve;
}

export async function breakRoute(page, url, method) {
  const json = { code: 'unavailable', message: 'The shop is having trouble right now.' };
  await page.route(url, (route) =>
    route.request().method() === method ? route.fulfill({ status: 503, json }) : route.fallback(),
  );
}

export async function available(shop, id, size, color) {
  const { variants } = await shop.shopper().get(`/api/products/${id}`);
  return variants.find((variant) => variant.size === size && variant.color === color).available;
}

export async function setStock(shop, id, color, inventory) {
  succeeded(await shop.staff.call('PATCH', `/api/admin/products/${id}/inventory`, { inventory, color }));
}

/** The next change to this address is carried out, and its answer is lost. */
export async function loseReply(page, url, times = 1) {
  await page.route(url, (route) => route.fetch().then(() => route.abort()), { times });
}
