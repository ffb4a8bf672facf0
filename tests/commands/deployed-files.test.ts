import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scratchProject } from '../../tools/sandbox/scratch.ts';
import { startShop } from '../support/running-shop.ts';

const SECRETS = {
  ADMIN_PASSWORD: 'PlantedSecret',
  STRIPE_SECRET_KEY: 'sk_test_PlantedSecret',
  STRIPE_WEBHOOK_SECRET: 'whsec_PlantedSecret',
  SMTP_URL: 'smtp://user:PlantedSecret@127.0.0.1:1',
};

let project, shop;
beforeAll(async () => {
  project = scratchProject();
  shop = await startShop(project.folder, SECRETS);
}, 120_000);
afterAll(async () => {
  await shop?.stop();
  project.remove();
});

function built(pattern) {
  const files = globSync(join(project.folder, '.data/builds/*', pattern));
  expect(files).not.toEqual([]);
  return files.map((file) => ({ file, text: readFileSync(file, 'utf8') }));
}

test.each(['site/**/*.{html,js,css,json,xml,txt,svg,map}', 'functions/*'])(
  'no secret and nothing of the sandbox is built into %s',
  (pattern) => {
    const forbidden =
      /PlantedSecret|__sandbox|_test_sandbox|whsec_sandbox|tools\/sandbox|BlobsServer|smtp-server/;
    const found = built(pattern).filter(({ text }) => forbidden.test(text));
    expect(found.map(({ file, text }) => `${file}: ${forbidden.exec(text)}`)).toEqual([]);
  },
);

test("every page's policy admits Stripe, and no inline script but by its hash", () => {
  for (const { file, text } of built('site/**/*.html')) {
    const policy = /<meta http-equiv="content-security-policy" content="([^"]+)"/i.exec(text)?.[1] ?? '';
    const directives = policy.split(';').map((directive) => directive.trim().split(/\s+/));
    const sources = Object.fromEntries(directives.map(([name, ...values]) => [name, values]));

    expect(
      sources['script-src']?.filter((source) => !source.startsWith("'sha")),
      file,
    ).toEqual(["'self'", 'https://js.stripe.com', 'https://*.js.stripe.com']);
    expect(sources, file).toMatchObject({
      'connect-src': expect.arrayContaining(['https://api.stripe.com']),
      'frame-src': expect.arrayContaining(['https://js.stripe.com', 'https://hooks.stripe.com']),
      'object-src': ["'none'"],
      'base-uri': ["'none'"],
    });
  }
});

test.each(['/', '/checkout', '/no-such-page'])('%s is served with the security headers', async (path) => {
  expect(Object.fromEntries((await shop.shopper().call('GET', path)).headers)).toMatchObject({
    'content-security-policy': "frame-ancestors 'none'",
    'referrer-policy': 'strict-origin-when-cross-origin',
    'strict-transport-security': expect.stringContaining('max-age='),
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  });
});
