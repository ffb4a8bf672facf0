import { expect, test } from 'vitest';
import { z } from 'zod';
import { readConfig } from '../../../src/server/platform/config.ts';
import { documents } from '../../../src/server/storage/documents.ts';
import { openTestShop } from '../../support/test-shop.ts';

const counter = { key: 'counter', schema: z.int() };
const increase = (t) => t.shop().store.update(counter, (count) => (count ?? 0) + 1);

test('updates that race are all applied', async () => {
  const t = await openTestShop({ onLocalServers: true });
  const counts = await Promise.all(Array.from({ length: 12 }, () => increase(t)));
  expect(counts.sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});

test.each([
  ['is lost', () => new Response(null, { status: 504 })],
  ['is lost and the write resent', (copy, proceed) => proceed(copy)],
])('a write is applied once when its reply %s, though another writer lands in between', async (_, answer) => {
  const t = await openTestShop();
  const plain = t.intercept;
  t.intercept = async (request, proceed) => {
    if (request.method !== 'PUT') return proceed(request);
    t.intercept = plain;
    const copy = request.clone();
    await proceed(request);
    await increase(t);
    return answer(copy, proceed);
  };
  expect(await increase(t)).toBe(1);
  expect(await t.shop().store.read(counter)).toBe(2);
});

test('of racing updates whose replies are lost, each gets the result of the change that was written', async () => {
  const t = await openTestShop();
  t.faults.storageLostReplyRate = 0.3;
  const takeTicket = () =>
    t.shop().store.updateWithResult(counter, (count) => ({
      next: (count ?? 0) + 1,
      result: `ticket ${count ?? 0}`,
    }));
  const tickets = await Promise.all(Array.from({ length: 6 }, takeTicket));
  expect(tickets.sort()).toEqual([0, 1, 2, 3, 4, 5].map((number) => `ticket ${number}`));
});

test('a read without an etag never leads to an unconditional write', async () => {
  const t = await openTestShop();
  await increase(t);
  t.intercept = async (request, proceed) => new Response(await (await proceed(request)).text());
  await expect(increase(t)).rejects.toMatchObject({ code: 'unavailable' });
  expect(t.calls.filter(({ method }) => method === 'PUT')).toHaveLength(1);
});

test.each(['bags/../stock', 'bags/a?b', '/stock', ''])('the key "%s" is refused', async (key) => {
  const t = await openTestShop();
  await expect(t.shop().store.read({ ...counter, key })).rejects.toThrow('unsafe');
});

test("a preview does not see production's data", async () => {
  const t = await openTestShop({ deployContext: 'production' });
  await increase(t);
  t.deployContext = 'deploy-preview';
  expect(await t.stored()).toEqual({});
});

test('neither a deployed shop nor a real key is ever pointed away from Stripe', async () => {
  const { env } = await openTestShop();
  expect(readConfig(env, 'dev').stripe.apiUrl).toBe(env.STRIPE_API_URL);
  for (const context of ['production', 'deploy-preview', ''])
    expect(readConfig(env, context).stripe.apiUrl).toBeUndefined();
  expect(
    readConfig({ ...env, STRIPE_SECRET_KEY: `sk_test_${'a'.repeat(30)}` }, 'dev').stripe.apiUrl,
  ).toBeUndefined();
});

test('creating a document that exists returns it, however often it has been written', async () => {
  const t = await openTestShop();
  await t.overwrite('fees/2026-03', JSON.stringify({ format: 1, revision: 500, writes: [], data: { 1: 2 } }));
  expect(await t.shop().store.create(documents.fees('2026-03'), {})).toEqual({ 1: 2 });
});
