import { hc } from 'hono/client';
import { atom } from 'nanostores';
import type { Api } from '../../server/api/app.ts';
import { fetchWithTimeout } from '../api.ts';

/** The admin password, sent with each call unless staff chose to stay signed in. Kept only in memory. */
export const $password = atom('');

/** Counts the sign-ins on this page, so that a 401 for a call made before the latest one can be ignored. */
export const $signIns = atom(0);

/**
 * Counts the calls answered with 401, as happens once a staff member's access is removed. The admin page
 * locks itself when this count rises.
 */
export const $unauthorizedReplies = atom(0);

/** The typed client for /api/admin. */
export const { admin } = hc<Api>('/', {
  headers: (): Record<string, string> =>
    $password.get() ? { Authorization: `Bearer ${encodeURIComponent($password.get().toWellFormed())}` } : {},
  async fetch(input: RequestInfo | URL, init?: RequestInit) {
    const signIns = $signIns.get();
    const response = await fetchWithTimeout(input, init);
    if (response.status === 401 && signIns === $signIns.get())
      $unauthorizedReplies.set($unauthorizedReplies.get() + 1);
    return response;
  },
}).api;
