import { defineMiddleware } from 'hono/handler';
import { routePath } from 'hono/route';
import { Refusal } from '../../../domain/refusal.ts';
import { HONEYPOT_FIELD } from '../../../protocol.ts';
import { documents } from '../../storage/documents.ts';
import { clientOf } from './client.ts';
import type { ApiEnv } from './env.ts';
import { countAgainstLimit } from './rate-limits.ts';

/** Refuses a write that a page of another site made a browser send. Programs, Stripe's too, name no origin. */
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

/** For every form that anyone may send. It goes after the body's check, so that a typing mistake costs no try. */
export const publicForm = defineMiddleware<ApiEnv>(async (c, next) => {
  const fields: Record<string, unknown> = await c.req.json();
  // Said openly, in case it was a person's autofill: their words are still in the form.
  if (fields[HONEYPOT_FIELD]) throw new Refusal('invalid_request', `Please leave "${HONEYPOT_FIELD}" empty.`);
  await countAgainstLimit(c.env.shop, { name: routePath(c), times: 20, minutes: 10 }, clientOf(c));
  await next();
});

/** For calls that reach Stripe. Generous, because phones share addresses and the page retries by itself. */
export const paymentCall = defineMiddleware<ApiEnv>(async (c, next) => {
  // Without a cookie the call goes nowhere.
  if (c.var.browserId)
    await countAgainstLimit(c.env.shop, { name: routePath(c), times: 100, minutes: 10 }, clientOf(c));
  await next();
});

/** Each new bag is stored for a month. Going by the bag and not the cookie, since anyone can make one of those up. */
export const newBag = defineMiddleware<ApiEnv>(async (c, next) => {
  const { shop } = c.env;
  const hasBag = c.var.browserId && (await shop.store.read(documents.bag(c.var.browserId)));
  if (!hasBag) await countAgainstLimit(shop, { name: 'new bags', times: 100, minutes: 10 }, clientOf(c));
  await next();
});
