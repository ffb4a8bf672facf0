import { defineMiddleware } from 'hono/handler';
import { cacheTag } from '../../platform/cdn.ts';
import type { ApiEnv } from './env.ts';

export const privateByDefault = defineMiddleware(async (c, next) => {
  await next();
  if (!c.res.headers.has('Cache-Control')) c.header('Cache-Control', 'private, no-store');
});

/** Lets the CDN answer a public read for a few seconds, so that browsing costs almost no function calls. */
export const cachedBriefly = defineMiddleware<ApiEnv>(async (c, next) => {
  await next();
  if (!c.res.ok) return;
  c.header('Cache-Control', 'public, max-age=0, must-revalidate');
  c.header('Netlify-CDN-Cache-Control', 'public, durable, s-maxage=5, stale-while-revalidate=5');
  c.header('Netlify-Cache-Tag', cacheTag(c.env.shop.config));
  // Only `ids`, `page` and `for` are part of the cache key, so that a made-up query parameter cannot bypass the
  // cache.
  c.header('Netlify-Vary', 'query=ids|page|for');
});
