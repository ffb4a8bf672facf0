import { Hono } from 'hono';
import { readUnsentMail, retryMail } from '../../mail/unsent.ts';
import { parsePathName } from '../http/parse.ts';
import type { AdminEnv } from './access.ts';

export const unsentMailRoutes = new Hono<AdminEnv>()
  .get('/mail', async (c) => c.json(await readUnsentMail(c.env.shop)))
  .post('/mail/:id/retry', async (c) =>
    c.json({ sent: await retryMail(c.env.shop, parsePathName(c.req.param('id'))) }),
  );
