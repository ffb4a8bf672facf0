import { Hono } from 'hono';
import { z } from 'zod';
import { HIDE_REASONS } from '../../../domain/reviews/review.ts';
import { markMessage, readMessages } from '../../customers/inbox.ts';
import { readUnsentMail, retryMail } from '../../mail/unsent.ts';
import { hideReviews, reviewsForStaff } from '../../reviews/moderation.ts';
import { body, digits, idIn, nameIn, query } from '../http/parse.ts';
import type { AdminEnv } from './access.ts';

const messageQuery = z.object({ handled: z.stringbool().default(false), from: digits.optional() });
const hiding = z.object({
  hiddenBecause: z.enum(HIDE_REASONS).nullable(),
  also: z.array(z.int().positive()).max(1000).default([]),
});

export const inboxRoutes = new Hono<AdminEnv>()
  .get('/messages', query(messageQuery), async (c) => {
    const { handled, from = 0 } = c.req.valid('query');
    return c.json(await readMessages(c.env.shop, handled, from));
  })
  .patch('/messages/:id', body(z.object({ handled: z.boolean() })), async (c) => {
    await markMessage(c.env.shop, nameIn(c.req.param('id')), c.req.valid('json').handled);
    return c.json({ saved: true });
  })
  .get('/reviews', query(z.object({ productId: z.string().optional() })), async (c) => {
    const { productId } = c.req.valid('query');
    return c.json(await reviewsForStaff(c.env.shop, productId ? idIn(productId) : undefined));
  })
  .patch('/reviews/:id', body(hiding), async (c) => {
    const { hiddenBecause, also } = c.req.valid('json');
    await hideReviews(c.env.shop, [idIn(c.req.param('id')), ...also], hiddenBecause);
    return c.json({ saved: true });
  })
  .get('/mail', async (c) => c.json(await readUnsentMail(c.env.shop)))
  .post('/mail/:id/retry', async (c) =>
    c.json({ sent: await retryMail(c.env.shop, nameIn(c.req.param('id'))) }),
  );
