import { Hono } from 'hono';
import { publishIfDue, publishNow, readSiteStatus } from '../../publishing/publishing.ts';
import type { AdminEnv } from './access.ts';

export const publishRoutes = new Hono<AdminEnv>()
  .get('/publish', async (c) => {
    // The scheduled function runs only every five minutes. An open admin page polls this route, so starting a
    // due site rebuild here gets it going sooner.
    c.env.shop.defer('publish', publishIfDue(c.env.shop));
    return c.json(await readSiteStatus(c.env.shop));
  })
  .post('/publish', async (c) => {
    await publishNow(c.env.shop);
    return c.json(await readSiteStatus(c.env.shop));
  });
