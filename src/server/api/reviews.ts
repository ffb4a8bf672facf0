import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { HOUR } from '../../domain/dates.ts';
import { newReviewSchema } from '../../domain/reviews/review.schema.ts';
import { NO_RATING } from '../../domain/reviews/review.ts';
import { requireListed } from '../catalogue/products.ts';
import { keyedByContents, keyedRequest } from '../platform/request-keys.ts';
import { readRatings } from '../reviews/ratings.ts';
import { readReviews } from '../reviews/reading.ts';
import { addReview, markHelpful } from '../reviews/reviews.ts';
import { logRequest } from '../storage/request-log.ts';
import { withBrowserCookie } from './http/browser.ts';
import { cachedBriefly } from './http/caching.ts';
import { clientKeyOf } from './http/client.ts';
import type { ApiEnv } from './http/env.ts';
import { guardPublicForm } from './http/guards.ts';
import { body, idempotencyKey, digits, parsePathId, query } from './http/parse.ts';

/**
 * Logs the API request for a "helpful" vote, and says whether it repeats an earlier request. Votes count once per
 * browser, but a new visitor's retry also arrives without a cookie and would look like a second browser. The
 * idempotency key `id` catches that. With neither cookie nor `id`, all votes on a review from one network in one hour
 * count as one.
 */
async function isRepeatedVote(
  c: Context<ApiEnv>,
  reviewId: number,
  id: string | undefined,
): Promise<boolean> {
  if (c.var.browserId && !id) return false;
  const { store, now } = c.env.shop;
  const request =
    keyedRequest(id, { reviewId }, now()) ??
    keyedByContents({ reviewId, network: clientKeyOf(c), hour: Math.floor(now() / HOUR) }, now());
  return (await logRequest(store, request)).isRepeat;
}

export const reviewRoutes = new Hono<ApiEnv>()
  .get(
    '/products/:id/reviews',
    cachedBriefly,
    query(z.object({ page: digits.pipe(z.int().min(1)).optional() })),
    async (c) => {
      const { id } = await requireListed(c.env.shop, parsePathId(c.req.param('id')));
      return c.json(await readReviews(c.env.shop, id, c.req.valid('query').page));
    },
  )
  .get('/products/:id/rating', cachedBriefly, async (c) => {
    const { id } = await requireListed(c.env.shop, parsePathId(c.req.param('id')));
    return c.json((await readRatings(c.env.shop))[id]?.rating ?? NO_RATING);
  })
  .post(
    '/products/:id/reviews',
    body(newReviewSchema.extend({ id: idempotencyKey.optional() })),
    guardPublicForm,
    async (c) => {
      const { id } = await requireListed(c.env.shop, parsePathId(c.req.param('id')));
      return c.json(
        await withBrowserCookie(c, (browserId) => addReview(c.env.shop, browserId, id, c.req.valid('json'))),
        201,
      );
    },
  )
  .post(
    '/reviews/:id/helpful',
    body(z.object({ id: idempotencyKey.optional() })),
    guardPublicForm,
    async (c) => {
      const reviewId = parsePathId(c.req.param('id'));
      const { shop } = c.env;
      if (await isRepeatedVote(c, reviewId, c.req.valid('json').id))
        return c.json(await markHelpful(shop, c.var.browserId, reviewId));
      return c.json(await withBrowserCookie(c, (browserId) => markHelpful(shop, browserId, reviewId)));
    },
  );
