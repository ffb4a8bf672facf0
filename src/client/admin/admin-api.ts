import { hc } from 'hono/client';
import { atom } from 'nanostores';
import type { Api } from '../../server/api/app.ts';
import { reach } from '../api.ts';

/** Sent with each call by someone who has not chosen to stay signed in. It is kept nowhere else. */
export const $password = atom('');

/** Counts the sign-ins on this page. The answer to a call from before the latest says nothing of who is here now. */
export const $signIns = atom(0);

/** Counts the calls that the shop took for a stranger's, as it does from the moment that someone is removed. */
export const $turnedAway = atom(0);

export const { admin } = hc<Api>('/', {
  headers: (): Record<string, string> =>
    $password.get() ? { Authorization: `Bearer ${encodeURIComponent($password.get().toWellFormed())}` } : {},
  async fetch(input: RequestInfo | URL, init?: RequestInit) {
    const signIns = $signIns.get();
    const response = await reach(input, init);
    if (response.status === 401 && signIns === $signIns.get()) $turnedAway.set($turnedAway.get() + 1);
    return response;
  },
}).api;
