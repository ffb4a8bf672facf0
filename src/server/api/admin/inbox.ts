import { Hono } from 'hono';
import { z } from 'zod';
import { importedReviewSchema, replySchema } from '../../../domain/reviews/review.schema.ts';
import { HIDE_REASONS, IMPORT_LIMITS } from '../../../domain/reviews/review.ts';
import { markMessage, readMessages } from '../../customers/inbox.ts';
import { readUnsentMail, retryMail } from '../../mail/unsent.ts';
import { importReviews } from '../../reviews/import.ts';
import { moderateReviews, reviewsForStaff } from '../../reviews/moderation.ts';
import { body, digits, idIn, nameIn, query, was } from '../http/parse.ts';
import type { AdminEnv } from './access.ts';

const messageQuery = z.object({ handled: z.stringbool().default(false), from: digits.optional() });
const reviewQuery = z.object({ productId: z.string().optional(), limit: digits.optional() });
const moderation = z
  .object({
    hiddenBecause: z.enum(HIDE_REASONS).nullable().optional(),
    reply: replySchema.optional(),
    was,
    also: z.array(z.int().positive()).max(1000).default([]),
  })
  .refine(({ hiddenBecause, reply }) => hiddenBecause !== undefined || reply !== undefined, {
    path: ['hiddenBecause'],
    error: 'is required',
  });
const reviewImport = z.object({
  reviews: z.array(importedReviewSchema).max(IMPORT_LIMITS.atOnce),
  preview: z.boolean().default(false),
});

export const inboxRoutes = new Hono<AdminEnv>()
  .get('/messages', query(messageQuery), async (c) => {
    const { handled, from = 0 } = c.req.valid('query');
    return c.json(await readMessages(c.env.shop, handled, from));
  })
  .patch('/messages/:id', body(z.object({ handled: z.boolean() })), async (c) => {
    await markMessage(c.env.shop, nameIn(c.req.param('id')), c.req.valid('json').handled);
    return c.json({});
  })
  .get('/reviews', query(reviewQuery), async (c) => {
    const { productId, limit } = c.req.valid('query');
    return c.json(await reviewsForStaff(c.env.shop, productId ? idIn(productId) : undefined, limit));
  })
  .post('/reviews', body(reviewImport), async (c) => {
    const { reviews, preview } = c.req.valid('json');
    return c.json(await importReviews(c.env.shop, reviews, preview));
  })
  .patch('/reviews/:id', body(moderation), async (c) => {
    const { also, ...change } = c.req.valid('json');
    await moderateReviews(c.env.shop, [idIn(c.req.param('id')), ...also], change);
    return c.json({});
  })
  .get('/mail', async (c) => c.json(await readUnsentMail(c.env.shop)))
  .post('/mail/:id/retry', async (c) =>
    c.json({ sent: await retryMail(c.env.shop, nameIn(c.req.param('id'))) }),
  );
