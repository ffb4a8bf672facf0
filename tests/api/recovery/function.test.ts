import { expect, test, vi } from 'vitest';
import recovery from '../../../functions/recovery.ts';
import { readConfig } from '../../../src/server/platform/config.ts';
import { backgroundSecretOf } from '../../../src/server/platform/site.ts';
import { ORIGIN } from '../../support/test-shop.ts';

/** How many storage calls the background function makes when it is called with this secret. */
async function callsWith(secret, deploy = { context: 'production', published: true }) {
  const fetch = vi.fn(async () => Response.json({ blobs: [] }));
  vi.stubGlobal('fetch', fetch);
  const request = new Request(ORIGIN, { method: 'POST', headers: { Authorization: `Bearer ${secret}` } });
  await recovery(request, { deploy, waitUntil: () => undefined });
  return fetch.mock.calls.length;
}

test("the background function works only for the shop's own functions, in the current deploy", async () => {
  vi.stubEnv('ADMIN_PASSWORD', 'a long password');
  const secret = backgroundSecretOf(readConfig(process.env, 'production'));
  expect(await callsWith(secret)).toBeGreaterThan(0);
  expect(await callsWith('a guess')).toBe(0);
  expect(await callsWith(secret, { context: 'production', published: false })).toBe(0);
});
