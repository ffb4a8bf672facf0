import { Hono } from 'hono';
import { z } from 'zod';
import { markMessage, readMessages } from '../../../customers/inbox.ts';
import { body, digits, parsePathName, query } from '../../http/parse.ts';
import type { AdminEnv } from '../access.ts';

const messageQuery = z.object({ handled: z.stringbool().default(false), from: digits.optional() });

export const inboxRoutes = new Hono<AdminEnv>()
  .get('/messages', query(messageQuery), async (c) => {
    const { handled, from = 0 } = c.req.valid('query');
    return c.json(await readMessages(c.env.shop, handled, from));
  })
  .patch('/messages/:id', body(z.object({ handled: z.boolean() })), async (c) => {
    await markMessage(c.env.shop, parsePathName(c.req.param('id')), c.req.valid('json').handled);
    return c.json({});
  });
