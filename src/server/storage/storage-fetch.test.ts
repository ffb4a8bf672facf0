import { expect, onTestFinished, test, vi } from 'vitest';

// The module counts reads for its whole process. The query gives this file a copy that no other test has used.
const { REQUEST_TIMING, storageFetch } = await import('./storage-fetch.ts?unused');

/** Makes these calls one after another to storage that takes `ms` to answer, and counts what it was sent. */
async function sentFor(calls, ms, method = 'GET') {
  const storage = vi.fn(() => new Promise((resolve) => setTimeout(() => resolve(new Response('{}')), ms)));
  for (let call = 0; call < calls; call++) {
    const answer = storageFetch(storage, REQUEST_TIMING)('http://storage.test/key', { method });
    await vi.advanceTimersByTimeAsync(ms);
    await answer;
  }
  return storage.mock.calls.length;
}

test('a slow read is sent again, but a write is not, and nor are most reads when all are slow', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  expect(await sentFor(1, 1000)).toBe(2);
  expect(await sentFor(1, 1000, 'PUT')).toBe(1);
  expect(await sentFor(200, 1000)).toBe(259);
  expect(await sentFor(20, 80)).toBe(20);
  expect(await sentFor(1, 1000)).toBe(2);
});
