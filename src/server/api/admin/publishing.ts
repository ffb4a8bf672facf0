import { Hono } from 'hono';
import { publishIfDue, publishNow, readSiteStatus } from '../../publishing/publishing.ts';
import type { AdminEnv } from './access.ts';

export const publishRoutes = new Hono<AdminEnv>()
  .get('/publish', async (c) => {
    // Housekeeping comes only every five minutes. While the admin is open, its polling keeps the rebuild punctual.
    c.env.shop.defer('publish', publishIfDue(c.env.shop));
    return c.json(await readSiteStatus(c.env.shop));
  })
  .post('/publish', async (c) => {
    await publishNow(c.env.shop);
    return c.json(await readSiteStatus(c.env.shop));
  });
