import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WEBHOOK_EVENTS } from '../../src/server/platform/payment-event.ts';
import { checkShop } from '../../tools/doctor/check-shop.ts';
import { ADMIN_PASSWORD } from '../support/customer.ts';
import { isStripe } from '../support/network.ts';
import { openTestShop, ORIGIN } from '../support/test-shop.ts';

const LIVE = {
  STRIPE_SECRET_KEY: 'sk_live_sample',
  PUBLIC_STRIPE_PUBLISHABLE_KEY: 'pk_live_sample',
  BUILD_HOOK_URL: `${ORIGIN}/hook`,
};
const SECURE = [
  'Content-Security-Policy',
  'Referrer-Policy',
  'Strict-Transport-Security',
  'X-Content-Type-Options',
  'X-Frame-Options',
].map((name) => [name, 'set']);

function goodPages({ url }) {
  const page = `<link rel="canonical" href="${ORIGIN}/"><a href="mailto:hi@shop.test">Write</a>`;
  return new Response(page, { status: url.endsWith('no-such-page') ? 404 : 200, headers: SECURE });
}

/** What the doctor has to say about a production shop, leaving out what is fine. */
async function complaints({
  env = {},
  pages = goodPages,
  faults = {},
  arrange = () => {},
  password = ADMIN_PASSWORD,
} = {}) {
  const t = await openTestShop({ env: { ...LIVE, ...env }, deployContext: 'production' });
  Object.assign(t.faults, faults);
  // A production shop calls only Stripe's own address, with its own key, and only a relay with TLS.
  const Authorization = `Bearer ${t.env.STRIPE_SECRET_KEY === 'sk_live_revoked' ? 'revoked' : 'sk_test_sandbox'}`;
  t.intercept = (request, proceed) =>
    isStripe(request) ? t.callStripe(new Request(request, { headers: { Authorization } })) : proceed(request);
  const { shop } = t;
  t.shop = () => ({
    ...shop(),
    checkMail: async () => (t.faults.mailDown ? Promise.reject(new Error('Invalid login')) : undefined),
  });
  arrange(t);
  const findings = await checkShop(
    ORIGIN,
    async (request) => (request.url.includes('/api/') ? t.send(request) : pages(request)),
    password,
  );
  return findings.filter(({ level }) => level !== 'ok').map(({ level, text }) => `${level}: ${text}`);
}

function onScratchKeys(t, change) {
  const { intercept } = t;
  t.intercept = (request, proceed) =>
    request.url.includes('scratch') ? change(request, proceed) : intercept(request, proceed);
}

function ignoringConditions(request, proceed) {
  for (const header of ['If-Match', 'If-None-Match']) request.headers.delete(header);
  return proceed(request);
}

const listingNothing = (request, proceed) =>
  request.url.includes('prefix=') ? Response.json({ blobs: [] }) : proceed(request);

test.each([
  ['storage that is down', { faults: { storageFailRate: 1 } }, /^blocks: Storage is not answering/],
  ['a revoked Stripe key', { env: { STRIPE_SECRET_KEY: 'sk_live_revoked' } }, /^blocks: Stripe refuses/],
])('the doctor names %s first', async (_, shop, complaint) => {
  expect((await complaints(shop))[0]).toMatch(complaint);
});

test('a shop that is ready has nothing left to do', async () => {
  expect(await complaints()).toEqual([]);
});

test.each([
  ['a missing Stripe key', { env: { STRIPE_WEBHOOK_SECRET: '' } }, /^blocks: Set STRIPE_WEBHOOK_SECRET/],
  [
    'a category link that shows everything',
    {
      pages: async (request) =>
        request.url.endsWith('/products')
          ? new Response('<a href="/products?category=Hats">Hats</a>')
          : goodPages(request),
    },
    /^to do: \/products\?category=Hats is not served as that category's page/,
  ],
  [
    'a rule that takes /products',
    {
      pages: (request) =>
        request.url.endsWith('/products') ? Response.redirect(ORIGIN, 301) : goodPages(request),
    },
    /^blocks: \/products answers 301/,
  ],
  ['a missing relay', { env: { SMTP_URL: '' } }, /^to do: Set SMTP_URL/],
  [
    'keys that are not a pair',
    { env: { STRIPE_SECRET_KEY: 'sk_test_sample' } },
    /^blocks: One Stripe key is live/,
  ],
  [
    'test keys in production',
    { env: { STRIPE_SECRET_KEY: 'sk_test_sample', PUBLIC_STRIPE_PUBLISHABLE_KEY: 'pk_test_sample' } },
    /^blocks: Production has test keys/,
  ],
  ['that it has no password', { password: '' }, /^to do: Run this again with ADMIN_PASSWORD/],
  ['a wrong password', { password: 'wrong' }, /^blocks: ADMIN_PASSWORD is not/],
  ['a wrong login at the relay', { faults: { mailDown: true } }, /^to do: Check SMTP_URL: Invalid login/],
  [
    'a missing webhook event',
    { arrange: (t) => (t.stripe.setup.events = WEBHOOK_EVENTS.filter((event) => event !== 'refund.failed')) },
    /^blocks: Add these events to the webhook endpoint: refund.failed.$/,
  ],
  [
    'a webhook to another address',
    { arrange: (t) => (t.stripe.setup.webhookUrl = 'https://old.test/') },
    /^to do: Add a webhook/,
  ],
  ['no wallet domain', { arrange: (t) => (t.stripe.setup.walletDomains = []) }, /^to do: Register shop.test/],
  [
    'sales tax without Stripe Tax',
    {
      arrange: (t) =>
        (Object.assign(t, { settings: { ...t.settings, salesTax: true } }).stripe.setup.isTaxActive = false),
    },
    /^blocks: Sales tax is on/,
  ],
  [
    'storage that ignores conditions',
    { arrange: (t) => onScratchKeys(t, ignoringConditions) },
    /^blocks: Several writers won/,
  ],
  ['listings that lag', { arrange: (t) => onScratchKeys(t, listingNothing) }, /^blocks: Listings lag/],
])('the doctor finds %s', async (_, shop, complaint) => {
  expect(await complaints(shop)).toEqual([expect.stringMatching(complaint)]);
});

test('the doctor finds each fault of a badly hosted site with sample details', async () => {
  const page =
    '<link rel="canonical" href="https://old.test/"><a href="mailto:hello@example.com"></a><a href="tel:4065550142"></a>';
  const pages = ({ url }) =>
    url.endsWith('/about') ? Response.redirect(`${url}/`, 301) : new Response(page);
  expect(await complaints({ pages })).toEqual(
    [
      /about answers 301/,
      /answers 200, not 404/,
      /lack Content-Security-Policy/,
      /old\.test/,
      /hello@example\.com, tel:4065550142/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test.each([
  [async () => new Response(null, { status: 401 }), /private/],
  [async () => new Response('<h1>Hello</h1>'), /not this shop's/],
  [() => Promise.reject(new Error('refused')), /Nothing answers: refused/],
])('a site that is not an open shop gets one plain finding (%#)', async (send, text) => {
  expect(await checkShop(ORIGIN, send)).toEqual([{ level: 'blocks', text: expect.stringMatching(text) }]);
});

test('the deploy guide lists exactly the events that the webhook acts on', () => {
  const eventsIn = (file, pattern) => readFileSync(file, 'utf8').match(pattern).sort();
  expect(eventsIn('docs/deploy.md', /^(payment_intent|refund|charge)\.[\w.]+$/gm)).toEqual(
    WEBHOOK_EVENTS.toSorted(),
  );
});
