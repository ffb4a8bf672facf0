import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { defineMiddleware } from 'hono/handler';
import { Refusal } from '../../../domain/refusal.ts';
import { BAG_COUNT_COOKIE, NEW_SHOPPER_COOKIE } from '../../../protocol.ts';
import { ID_PATTERN, idFor, newId } from '../../platform/ids.ts';
import type { ApiEnv } from './env.ts';

const COOKIE = 'shopper';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/**
 * Sets `browserId` from the shopper's cookie. The id is a hash of the cookie, so stored data cannot be used
 * to impersonate a browser. A malformed cookie is deleted, and the request is refused.
 */
export const identifyBrowser = defineMiddleware<ApiEnv>(async (c, next) => {
  const secret = getCookie(c, COOKIE);
  // `getCookie` skips a value that has illegal characters, so look for the cookie in the raw header too.
  const isSent = new RegExp(`(^|; *)${COOKIE}=[^;]`).test(c.req.header('Cookie') ?? '');
  if ((secret || isSent) && !ID_PATTERN.test(secret ?? '')) {
    deleteCookie(c, COOKIE, { path: '/' });
    throw new Refusal(
      'invalid_cookie',
      "This browser's cookie was damaged and has been reset. Please try again.",
    );
  }
  c.set('browserId', secret ? idFor(secret) : null);
  await next();
});

/** Runs `work` with this browser's id. A browser without a cookie gets one only if `work` succeeds. */
export async function withBrowserCookie<T>(
  c: Context<ApiEnv>,
  work: (browserId: string) => Promise<T>,
): Promise<T> {
  const seed = getCookie(c, NEW_SHOPPER_COOKIE);
  const secret =
    getCookie(c, COOKIE) || (seed && ID_PATTERN.test(seed) ? idFor(`new shopper ${seed}`) : newId());
  const result = await work(idFor(secret));
  if (seed) deleteCookie(c, NEW_SHOPPER_COOKIE, { path: '/' });
  setCookie(c, COOKIE, secret, { ...cookieOptions(c), httpOnly: true });
  return result;
}

/**
 * Deletes the browser's cookies. The browser then counts as new, and sees no data stored under its old id,
 * even data that is written later.
 */
export function forgetBrowser(c: Context<ApiEnv>): void {
  for (const name of [COOKIE, BAG_COUNT_COOKIE]) deleteCookie(c, name, { path: '/' });
}

/** Stores the bag's item count in a cookie that pages can read, so the bag's badge needs no API call. */
export function rememberBagCount(c: Context<ApiEnv>, count: number): void {
  if (count === Number(getCookie(c, BAG_COUNT_COOKIE) ?? 0)) return;
  setCookie(c, BAG_COUNT_COOKIE, String(count), cookieOptions(c));
}

export function cookieOptions(c: Context<ApiEnv>): Parameters<typeof setCookie>[3] {
  return { path: '/', sameSite: 'Lax', secure: c.req.url.startsWith('https:'), maxAge: YEAR_SECONDS };
}
