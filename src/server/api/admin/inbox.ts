import { Hono } from 'hono';
import { z } from 'zod';
import { HIDE_REASONS } from '../../../domain/reviews/review.ts';
import { markMessage, readMessages } from '../../customers/inbox.ts';
import { readUnsentMail, retryMail } from '../../mail/unsent.ts';
import { hideReview, reviewsForStaff } from '../../reviews/moderation.ts';
import type { ApiEnv } from '../http/env.ts';
import { body, idIn, nameIn, query } from '../http/parse.ts';

export const inboxRoutes = new Hono<ApiEnv>()
  .get('/messages', query(z.object({ handled: z.stringbool().default(false) })), async (c) => {
    return c.json(await readMessages(c.env.shop, c.req.valid('query').handled));
  })
  .patch('/messages/:id', body(z.object({ handled: z.boolean() })), async (c) => {
    await markMessage(c.env.shop, nameIn(c.req.param('id')), c.req.valid('json').handled);
    return c.json({ saved: true });
  })
  .get('/reviews', query(z.object({ productId: z.string().optional() })), async (c) => {
    const { productId } = c.req.valid('query');
    return c.json(await reviewsForStaff(c.env.shop, productId ? idIn(productId) : undefined));
  })
  .patch('/reviews/:id', body(z.object({ hiddenBecause: z.enum(HIDE_REASONS).nullable() })), async (c) => {
    await hideReview(c.env.shop, idIn(c.req.param('id')), c.req.valid('json').hiddenBecause);
    return c.json({ saved: true });
  })
  .get('/mail', async (c) => c.json(await readUnsentMail(c.env.shop)))
  .post('/mail/:id/retry', async (c) =>
    c.json({ sent: await retryMail(c.env.shop, nameIn(c.req.param('id'))) }),
  );
