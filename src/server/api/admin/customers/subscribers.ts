import { Hono } from 'hono';
import { z } from 'zod';
import { emailSchema } from '../../../../domain/customers/customer.schema.ts';
import { IMPORTED_AT_ONCE } from '../../../../domain/subscribers/subscribers.ts';
import { exportSubscribers, importSubscribers } from '../../../subscribers/files.ts';
import { body } from '../../http/parse.ts';
import { spreadsheet } from '../../http/spreadsheet.ts';
import type { AdminEnv } from '../access.ts';

const imported = z.object({
  emails: z.array(emailSchema).max(IMPORTED_AT_ONCE),
  preview: z.boolean().default(false),
});

export const subscriberRoutes = new Hono<AdminEnv>()
  .get('/subscribers.csv', async (c) => spreadsheet(c, await exportSubscribers(c.env.shop)))
  .post('/subscribers', body(imported), async (c) => {
    const { emails, preview } = c.req.valid('json');
    return c.json(await importSubscribers(c.env.shop, emails, preview));
  });
