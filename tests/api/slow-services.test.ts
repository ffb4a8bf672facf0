import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runHousekeeping } from '../../src/server/housekeeping/housekeeping.ts';
import { addToOutbox } from '../../src/server/mail/outbox.ts';
import { blobsOf } from '../../src/server/shop.ts';
import { REQUEST_TIMING } from '../../src/server/storage/storage-fetch.ts';
import { takeSnapshot } from '../../tools/snapshot/take.ts';
import { writeSnapshot } from '../../tools/snapshot/write.ts';
import { openTestShop } from '../support/test-shop.ts';

test('mail that a relay may have taken is sent once more, and then left to staff', async () => {
  const t = await openTestShop();
  const sendMail = vi.fn(() => Promise.reject(new Error('Timeout')));
  const shop = { ...t.shop(), sendMail };
  await addToOutbox(shop, 'slow', { to: 'ana@example.com', subject: 'Hello', text: 'Hello', html: 'Hello' });
  await t.settled();
  for (let run = 0; run < 4; run++) {
    t.wait(120);
    await runHousekeeping(shop);
  }
  expect(sendMail.mock.calls.filter(([id]) => id === 'slow')).toHaveLength(2);
  expect((await t.staff().get('/api/admin/mail')).filter(({ id }) => id === 'slow')).toMatchObject([
    { reason: expect.stringContaining('may have arrived') },
  ]);
});

test('a read whose body stalls is given up', async () => {
  await openTestShop();
  const stalling = async () => new Response(new ReadableStream());
  await expect(blobsOf('dev', stalling, { timeoutMs: 1 }).get('stock')).rejects.toMatchObject({
    code: 'unavailable',
  });
});

test('the log of a failed write names its cause', async () => {
  const t = await openTestShop();
  t.intercept = (request, proceed) =>
    request.method === 'PUT' ? new Response(null, { status: 507 }) : proceed(request);
  await t.shopper().add(2);
  expect(t.logs().join()).toContain('507');
});

test("one product's damaged reviews do not stop a build", async () => {
  const t = await openTestShop();
  await t.overwrite('reviews/2', '{');
  expect((await takeSnapshot(t.shop().store)).reviews).toEqual({ 2: [] });
});

test('a build waits for storage far longer than a shopper would', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'snapshot-'));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    rmSync(folder, { recursive: true });
  });
  vi.stubGlobal('fetch', async () => {
    await vi.advanceTimersByTimeAsync(20_000);
    return new Response(null, { status: 404 });
  });
  await writeSnapshot('production', join(folder, 'snapshot.json'));
  expect(JSON.parse(readFileSync(join(folder, 'snapshot.json'), 'utf8'))).toMatchObject({ changes: 0 });
});

test('a slow read is sent again and the first answer counts, but a slow write is sent once', async () => {
  await openTestShop();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const methods = [];
  async function slowAtFirst(url, { method }) {
    const isFirst = !methods.includes(method);
    methods.push(method);
    if (isFirst) await new Promise((resolve) => setTimeout(resolve, 1000));
    return new Response(isFirst ? 'slow' : 'quick', { headers: { etag: '"1"' } });
  }
  const blobs = blobsOf('dev', slowAtFirst, REQUEST_TIMING);
  const calls = Promise.all([blobs.get('stock'), blobs.put('stock', '{}', null)]);
  await vi.advanceTimersByTimeAsync(2000);
  expect(await calls).toMatchObject([{ text: 'quick' }, { kind: 'written' }]);
  expect(methods.map((method) => method.toUpperCase()).sort()).toEqual(['GET', 'GET', 'PUT']);
});

test.each(['GET', 'PUT'])(
  'when storage turns away every %s, the answer is "busy", which pages retry',
  async (method) => {
    const t = await openTestShop();
    t.intercept = (request, proceed) =>
      request.method === method ? new Response(null, { status: 429 }) : proceed(request);
    expect(await t.shopper().add(2)).toMatchObject({ status: 503, body: { code: 'busy' } });
  },
);
