import { expect, onTestFinished, test, vi } from 'vitest';
import { read } from './api.ts';

test.each([
  { takesMs: 700, tries: 2 },
  { takesMs: 6000, tries: 1 },
])('a read that fails after $takesMs ms is reported after try $tries', async ({ takesMs, tries }) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const request = vi.fn(async () => {
    vi.setSystemTime(Date.now() + takesMs);
    return Response.json({ code: 'unavailable' }, { status: 503 });
  });
  await expect(read(request)).rejects.toMatchObject({ status: 503 });
  expect(request).toHaveBeenCalledTimes(tries);
});
