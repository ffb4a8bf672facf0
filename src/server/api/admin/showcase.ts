import { Hono } from 'hono';
import { showcaseSaveSchema } from '../../../domain/showcase/showcase.schema.ts';
import { readShowcase, saveShowcase } from '../../showcase/showcase.ts';
import { body } from '../http/parse.ts';
import type { AdminEnv } from './access.ts';

/** The showcase is the editable page content: the announcement, the hero and the collections. */
export const showcaseRoutes = new Hono<AdminEnv>()
  .get('/showcase', async (c) => c.json(await readShowcase(c.env.shop)))
  .put('/showcase', body(showcaseSaveSchema), async (c) =>
    c.json(await saveShowcase(c.env.shop, c.req.valid('json'))),
  );
