import { defineMiddleware } from 'hono/handler';
import { routePath } from 'hono/route';
import { Refusal } from '../../../domain/refusal.ts';
import { HONEYPOT_FIELD } from '../../../protocol.ts';
import { documents } from '../../storage/documents.ts';
import { clientKeyOf } from './client.ts';
import type { ApiEnv } from './env.ts';
import { countAgainstLimit } from './rate-limits.ts';

/**
 * CSRF protection: refuses a write that a browser sends from another site's page. Callers that are not browsers, such
 * as Stripe, send neither `Origin` nor `Sec-Fetch-Site`, and are let through.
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

/**
 * The rate limit for routes that call Stripe. It is generous, because phones share IP addresses and the
 * checkout page retries by itself.
 */
export const limitPaymentCalls = defineMiddleware<ApiEnv>(async (c, next) => {
  // A request without a cookie is refused before it reaches Stripe, so it need not be counted.
  if (c.var.browserId)
    await countAgainstLimit(c.env.shop, { name: routePath(c), times: 100, minutes: 10 }, clientKeyOf(c));
  await next();
});

/**
 * Limits how many bags one network can create, because each is stored for a month. It checks for a stored bag
 * and not just a cookie, since anyone can make up a cookie.
 */
export const limitNewBags = defineMiddleware<ApiEnv>(async (c, next) => {
  const { shop } = c.env;
  const hasBag = c.var.browserId && (await shop.store.read(documents.bag(c.var.browserId)));
  if (!hasBag) await countAgainstLimit(shop, { name: 'new bags', times: 100, minutes: 10 }, clientKeyOf(c));
  await next();
});
