import { Hono } from 'hono';
import { z } from 'zod';
import { isUpload } from '../../../domain/catalogue/picture.ts';
import { localDateTimeSchema } from '../../../domain/catalogue/product.schema.ts';
import { MAX_EARLY_MINUTES } from '../../../domain/drops/drops.ts';
import { lineOfText } from '../../../domain/text.schema.ts';
import { setReleaseTime } from '../../admin/products.ts';
import { planDrop, readDrops } from '../../drops/plans.ts';
import { tryAnnouncement } from '../../drops/trial.ts';
import { body, parsePathId, was } from '../http/parse.ts';
import { attributionOf, type AdminEnv } from './access.ts';

const plan = z.object({
  earlyMinutes: z.int().min(0).max(MAX_EARLY_MINUTES).optional(),
  announcement: z
    .object({
      text: z.string().trim().min(1, 'is required').max(2000),
      withEarlyLink: z.boolean().default(false),
      subject: lineOfText(150).optional(),
      picture: z.string().refine(isUpload, 'must be an uploaded photo').optional(),
    })
    .nullish(),
  /**
   * Tries out the announcement without saving anything. The response's `mail` field holds the rendered e-mail, and
   * "send" also mails it to the shop's own address.
   */
  trial: z.enum(['preview', 'send']).optional(),
  was: z.object({ earlyMinutes: was, announcement: was }).optional(),
});
const release = z.object({
  productIds: z.array(z.int().positive()).min(1).max(200),
  releaseAt: localDateTimeSchema,
});

export const dropRoutes = new Hono<AdminEnv>()
  .get('/drops', async (c) => c.json(await readDrops(c.env.shop)))
  .post('/drops', body(release), async (c) => {
    const { productIds, releaseAt } = c.req.valid('json');
    await setReleaseTime(c.env.shop, productIds, releaseAt, attributionOf(c));
    return c.json({});
  })
  .patch('/drops/:opensAt', body(plan), async (c) => {
    const { shop } = c.env;
    const opensAt = parsePathId(c.req.param('opensAt'));
    const { trial, ...change } = c.req.valid('json');
    if (!trial) await planDrop(shop, opensAt, change, attributionOf(c));
    const mail =
      trial && change.announcement
        ? await tryAnnouncement(shop, opensAt, change.announcement, trial)
        : undefined;
    return c.json({ ...(await readDrops(shop)), mail });
  });
