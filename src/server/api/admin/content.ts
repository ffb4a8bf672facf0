import { Hono } from 'hono';
import { z } from 'zod';
import { contentSaveSchema } from '../../../domain/content/content-save.schema.ts';
import { showcaseSaveSchema } from '../../../domain/showcase/showcase.schema.ts';
import { storePhoto, storePng } from '../../catalogue/photos.ts';
import { contentFolderOf } from '../../content/download.ts';
import { readDraft } from '../../content/overlay.ts';
import { saveSettings, viewSettings } from '../../content/settings.ts';
import { saveShowcase, viewShowcase } from '../../content/showcase.ts';
import { body, query } from '../http/parse.ts';
import { attributionOf, type AdminEnv } from './access.ts';

const photo = z.object({ jpeg: z.string().optional(), png: z.string().optional() });

export const contentRoutes = new Hono<AdminEnv>()
  .get('/settings', query(z.object({ with: z.literal('folder').optional() })), async (c) => {
    const { shop } = c.env;
    const folder = c.req.valid('query').with && (await contentFolderOf(shop));
    return c.json({ ...(await viewSettings(shop, await readDraft(shop))), ...(folder && { folder }) });
  })
  .put('/settings', body(contentSaveSchema), async (c) => {
    const draft = await saveSettings(c.env.shop, c.req.valid('json'), attributionOf(c));
    return c.json(await viewSettings(c.env.shop, draft));
  })
  .get('/showcase', async (c) => c.json(viewShowcase(c.env.shop, await readDraft(c.env.shop))))
  .put('/showcase', body(showcaseSaveSchema), async (c) => {
    const draft = await saveShowcase(c.env.shop, c.req.valid('json'), attributionOf(c));
    return c.json(viewShowcase(c.env.shop, draft));
  })
  .post('/photos', body(photo), async (c) => {
    const { jpeg = '', png } = c.req.valid('json');
    return c.json({ src: await (png ? storePng(c.env.shop, png) : storePhoto(c.env.shop, jpeg)) });
  });
