import { Hono } from 'hono';
import { z } from 'zod';
import { importedReviewSchema, replySchema } from '../../../../domain/reviews/review.schema.ts';
import { HIDE_REASONS, IMPORT_LIMITS } from '../../../../domain/reviews/review.ts';
import { importReviews } from '../../../reviews/import.ts';
import { moderateReviews, reviewsForStaff } from '../../../reviews/moderation.ts';
import { body, digits, parsePathId, query, was } from '../../http/parse.ts';
import type { AdminEnv } from '../access.ts';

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

export const reviewRoutes = new Hono<AdminEnv>()
  .get('/reviews', query(reviewQuery), async (c) => {
    const { productId, limit } = c.req.valid('query');
    return c.json(await reviewsForStaff(c.env.shop, productId ? parsePathId(productId) : undefined, limit));
  })
  .post('/reviews', body(reviewImport), async (c) => {
    const { reviews, preview } = c.req.valid('json');
    return c.json(await importReviews(c.env.shop, reviews, preview));
  })
  .patch('/reviews/:id', body(moderation), async (c) => {
    const { also, ...change } = c.req.valid('json');
    await moderateReviews(c.env.shop, [parsePathId(c.req.param('id')), ...also], change);
    return c.json({});
  });
