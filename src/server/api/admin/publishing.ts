import { Hono } from 'hono';
import { z } from 'zod';
import { publishIfDue, publishNow, readSiteStatus, noteFailedBuild } from '../../publishing/publishing.ts';
import { digits, query } from '../http/parse.ts';
import type { AdminEnv } from './access.ts';

/**
 * The query with which a site build reports its own failure. `failed` identifies the build, by the number of admin
 * saves that it included.
 */
const failure = z.object({ failed: digits.optional(), reason: z.string().max(1000).default('') });

export const publishRoutes = new Hono<AdminEnv>()
  .get('/publish', async (c) => {
    // The scheduled function runs only every five minutes. An open admin page polls this route, so starting a
    // due site rebuild here gets it going sooner.
    c.env.shop.defer('publish', publishIfDue(c.env.shop));
    return c.json(await readSiteStatus(c.env.shop));
  })
  .post('/publish', query(failure), async (c) => {
    const { failed, reason } = c.req.valid('query');
    await (failed === undefined ? publishNow(c.env.shop) : noteFailedBuild(c.env.shop, failed, reason));
    return c.json(await readSiteStatus(c.env.shop));
  });
