import { Hono } from 'hono';
import { z } from 'zod';
import { newReviewSchema } from '../../domain/reviews/review.schema.ts';
import { NO_RATING } from '../../domain/reviews/review.ts';
import { requireListed } from '../catalogue/products.ts';
import { readRatings } from '../reviews/ratings.ts';
import { readReviews } from '../reviews/reading.ts';
import { addReview, markHelpful } from '../reviews/reviews.ts';
import { asKnownBrowser } from './http/browser.ts';
import { cachedBriefly } from './http/caching.ts';
import { clientOf } from './http/client.ts';
import type { ApiEnv } from './http/env.ts';
import { publicForm } from './http/guards.ts';
import { body, digits, idIn, query } from './http/parse.ts';
import { trySpend } from './http/rate-limits.ts';

export const reviewRoutes = new Hono<ApiEnv>()
  .get(
    '/products/:id/reviews',
    cachedBriefly,
    query(z.object({ page: digits.pipe(z.int().min(1)).optional() })),
    async (c) => {
      const { id } = await requireListed(c.env.shop, idIn(c.req.param('id')));
      return c.json(await readReviews(c.env.shop, id, c.req.valid('query').page));
    },
  )
  .get('/products/:id/rating', cachedBriefly, async (c) => {
    const { id } = await requireListed(c.env.shop, idIn(c.req.param('id')));
    return c.json((await readRatings(c.env.shop))[id]?.rating ?? NO_RATING);
  })
  .post('/products/:id/reviews', body(newReviewSchema), publicForm, async (c) => {
    const { id } = await requireListed(c.env.shop, idIn(c.req.param('id')));
    return c.json(
      await asKnownBrowser(c, (browserId) => addReview(c.env.shop, browserId, id, c.req.valid('json'))),
      201,
    );
  })
  .post('/reviews/:id/helpful', body(z.object({})), publicForm, async (c) => {
    const id = idIn(c.req.param('id'));
    const { shop } = c.env;
    // Both halves of a double click arrive without a cookie, and would pass for two browsers.
    const isEcho =
      !c.var.browserId &&
      !(await trySpend(shop, { name: `helpful ${id}`, times: 1, minutes: 1 }, clientOf(c)));
    if (isEcho) return c.json(await markHelpful(shop, null, id));
    return c.json(await asKnownBrowser(c, (browserId) => markHelpful(shop, browserId, id)));
  });
