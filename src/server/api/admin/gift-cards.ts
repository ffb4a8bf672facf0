import { Hono } from 'hono';
import { z } from 'zod';
import { versionSchema as version } from '../../../domain/fulfilment/fulfilment.schema.ts';
import { giftCardChangeSchema, newGiftCardSchema } from '../../../domain/gift-cards/gift-card.schema.ts';
import { editGiftCard, issueGiftCard, readGiftCardList } from '../../admin/gift-cards.ts';
import { body, digits, idempotencyKey as id, parsePathHash, query } from '../http/parse.ts';
import { attributionOf, type AdminEnv } from './access.ts';

const listQuery = z.object({ search: z.string().max(200).default(''), cursor: digits.optional() });

export const giftCardRoutes = new Hono<AdminEnv>()
  .get('/gift-cards', query(listQuery), async (c) =>
    c.json(await readGiftCardList(c.env.shop, c.req.valid('query'))),
  )
  .post('/gift-cards', body(newGiftCardSchema.extend({ id })), async (c) =>
    c.json(await issueGiftCard(c.env.shop, c.req.valid('json'), attributionOf(c))),
  )
  .patch('/gift-cards/:id', body(giftCardChangeSchema.safeExtend({ id, version })), async (c) =>
    c.json(
      await editGiftCard(c.env.shop, parsePathHash(c.req.param('id')), c.req.valid('json'), attributionOf(c)),
    ),
  );
