import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.ts';

test("every page's policy admits Stripe, and no inline script but by its hash", ({ build }) => {
  const files = globSync(join(build, 'site/**/*.html'));
  expect(files).not.toEqual([]);
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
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

test('pages are served with the security headers', async ({ shop }) => {
  for (const path of ['/', '/checkout', '/no-such-page'])
    expect(Object.fromEntries((await shop.shopper().call('GET', path)).headers), path).toMatchObject({
      'content-security-policy': "frame-ancestors 'none'",
      'referrer-policy': 'strict-origin-when-cross-origin',
      'strict-transport-security': expect.stringContaining('max-age='),
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
    });
});
