import { expect, onTestFinished, test, vi } from 'vitest';
import { read, send } from './api.ts';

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

const lost = () => Promise.reject(new TypeError('Failed to fetch'));
const answers =
  (status, json = {}) =>
  async () =>
    Response.json(json, { status });

test.each([
  ['a lost answer is asked for again', [lost, answers(504), answers(200)], undefined],
  ['three lost answers end it', [lost, lost, lost], 0],
  ['a busy shop is waited for', [answers(503, { code: 'busy' }), answers(200)], undefined],
  ['a refusal is final', [answers(409)], 409],
  ['an outage is reported at once', [answers(503, { code: 'unavailable' })], 503],
])('sending a change: %s', async (_, replies, failure) => {
  vi.useFakeTimers({ toFake: ['setTimeout'] }).setTimerTickMode('nextTimerAsync');
  onTestFinished(() => vi.useRealTimers());
  const left = [...replies];
  const { status } = await send(() => left.shift()()).catch((error) => error);
  expect([status, left]).toEqual([failure, []]);
});
