import { defineMiddleware } from 'hono/handler';
import { routePath } from 'hono/route';
import { Refusal } from '../../../domain/refusal.ts';
import { HONEYPOT_FIELD } from '../../../protocol.ts';
import { clientKeyOf } from './client.ts';
import type { ApiEnv } from './env.ts';
import { countAgainstLimit } from './rate-limits.ts';

/**
 * CSRF protection: refuses a write that a browser sends from another site's page. Callers that are not
 * browsers, such as Stripe, send neither `Origin` nor `Sec-Fetch-Site`, and are let through.
 */
export const sameOriginWrites = defineMiddleware<ApiEnv>(async (c, next) => {
  const origin = c.req.header('Origin');
  const site = c.req.header('Sec-Fetch-Site');
  const isForeign = site
    ? !['same-origin', 'none'].includes(site)
    : origin && origin !== new URL(c.req.url).origin;
  if (isForeign && !['GET', 'HEAD'].includes(c.req.method)) {
    throw new Refusal('wrong_origin', "Changes can be made only from the shop's own pages.");
  }
  await next();
});

/**
 * Spam protection for public forms: a hidden honeypot field and a rate limit. Put it after the body's
 * validation, so that a typing mistake does not count against the limit.
 */
export const guardPublicForm = defineMiddleware<ApiEnv>(async (c, next) => {
  const fields: Record<string, unknown> = await c.req.json();
  // Refuse with a clear message, in case autofill filled the honeypot for a real person. What they typed is
  // still in the form, so they can send it again.
  if (fields[HONEYPOT_FIELD]) throw new Refusal('invalid_request', `Please leave "${HONEYPOT_FIELD}" empty.`);
  await countAgainstLimit(c.env.shop, { name: routePath(c), times: 20, minutes: 10 }, clientKeyOf(c));
  await next();
});
