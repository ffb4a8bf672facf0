import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkShop } from '../../tools/doctor/check-shop.ts';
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
async function complaints({ env = {}, pages = goodPages, faults = {} } = {}) {
  const t = await openTestShop({ env: { ...LIVE, ...env }, deployContext: 'production' });
  Object.assign(t.faults, faults);
  const findings = await checkShop(ORIGIN, async (request) =>
    request.url.includes('/api/') ? t.send(request) : pages(request),
  );
  return findings.filter(({ level }) => level !== 'ok').map(({ level, text }) => `${level}: ${text}`);
}

test('a shop that is ready has nothing left to do', async () => {
  expect(await complaints()).toEqual([]);
});

test.each([
  ['a missing Stripe key', { env: { STRIPE_WEBHOOK_SECRET: '' } }, /^blocks: Set STRIPE_WEBHOOK_SECRET/],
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
  ['storage that is down', { faults: { storageFailRate: 1 } }, /^blocks: Storage/],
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
    eventsIn('src/server/api/stripe-events.ts', /(?<=case ')[\w.]+/g),
  );
});
