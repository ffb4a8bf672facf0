import type { Context } from 'hono';
import { getCookie, deleteCookie, setCookie } from 'hono/cookie';
import { defineMiddleware } from 'hono/handler';
import { readPass, passText, type EarlyAccessPass } from '../../../domain/drops/early-access.ts';
import { EARLY_ACCESS_PARAM } from '../../../protocol.ts';
import { findPass } from '../../drops/plans.ts';
import { cookieOptions } from './browser.ts';
import type { ApiEnv } from './env.ts';

/**
 * Passes the key in the early-access cookie to the shop. A valid key lets a shopper buy before a release
 * time.
 */
export const readEarlyAccessCookie = defineMiddleware<ApiEnv>(async (c, next) => {
  c.env = { ...c.env, shop: { ...c.env.shop, earlyKey: readPass(getCookie(c, EARLY_ACCESS_PARAM))?.key } };
  await next();
});

/**
 * The early-access cookie's lifetime. It is meant to outlast the time between announcing a product release and the
 * release itself.
 */
const COOKIE_SECONDS = 30 * 24 * 60 * 60;

/**
 * Looks up what the early-access key in `text` currently allows, since staff may have changed the release after
 * sending out its link. Stores the result in the cookie, or deletes the cookie and returns null if the key is not
 * valid. The server sets the cookie because Safari can expire one set by a script within a day.
 */
export async function renewPass(c: Context<ApiEnv>, text: string): Promise<EarlyAccessPass | null> {
  const pass = await findPass(c.env.shop, readPass(text)?.key ?? '');
  if (pass) setCookie(c, EARLY_ACCESS_PARAM, passText(pass), { ...cookieOptions(c), maxAge: COOKIE_SECONDS });
  else deleteCookie(c, EARLY_ACCESS_PARAM, { path: '/' });
  return pass;
}
