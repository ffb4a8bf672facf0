import { getCookie } from 'hono/cookie';
import { defineMiddleware } from 'hono/handler';
import { readPass } from '../../../domain/drops/early-access.ts';
import { EARLY_ACCESS_PARAM } from '../../../protocol.ts';
import type { ApiEnv } from './env.ts';

/**
 * Passes the key in the early-access cookie to the shop. A valid key lets a shopper buy before a release
 * time.
 */
export const readEarlyAccessCookie = defineMiddleware<ApiEnv>(async (c, next) => {
  c.env = { ...c.env, shop: { ...c.env.shop, earlyKey: readPass(getCookie(c, EARLY_ACCESS_PARAM))?.key } };
  await next();
});
