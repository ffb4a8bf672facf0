import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { defineMiddleware } from 'hono/handler';
import { readPass } from '../../../domain/drops/early-access.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { BAG_COUNT_COOKIE, EARLY_ACCESS_PARAM } from '../../../protocol.ts';
import { ID_PATTERN, idFor, newId } from '../../platform/ids.ts';
import type { ApiEnv } from './env.ts';

const COOKIE = 'shopper';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Storage knows a browser only by a hash of its cookie, so what is stored cannot be used to pose as it. */
export const identifyBrowser = defineMiddleware<ApiEnv>(async (c, next) => {
  const secret = getCookie(c, COOKIE);
  // The parser passes over a value with characters that no cookie may have.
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

/** Runs `work` for this browser. A new one gets its cookie only if the work succeeds. */
export async function asKnownBrowser<T>(
  c: Context<ApiEnv>,
  work: (browserId: string) => Promise<T>,
): Promise<T> {
  const secret = getCookie(c, COOKIE) || newId();
  const result = await work(idFor(secret));
  setCookie(c, COOKIE, secret, { ...cookieOptions(c), httpOnly: true });
  return result;
}

/** From here on it is a new browser, which nothing that is later filed under its old id can reach. */
export function forgetBrowser(c: Context<ApiEnv>): void {
  for (const name of [COOKIE, BAG_COUNT_COOKIE]) deleteCookie(c, name, { path: '/' });
}

export function rememberBagCount(c: Context<ApiEnv>, count: number): void {
  if (count === Number(getCookie(c, BAG_COUNT_COOKIE) ?? 0)) return;
  setCookie(c, BAG_COUNT_COOKIE, String(count), cookieOptions(c));
}

function cookieOptions(c: Context<ApiEnv>): Parameters<typeof setCookie>[3] {
  return { path: '/', sameSite: 'Lax', secure: c.req.url.startsWith('https:'), maxAge: YEAR_SECONDS };
}

export const honourEarlyLink = defineMiddleware<ApiEnv>(async (c, next) => {
  c.env = { ...c.env, shop: { ...c.env.shop, earlyKey: readPass(getCookie(c, EARLY_ACCESS_PARAM))?.key } };
  await next();
});
