import { Hono } from 'hono';
import { z } from 'zod';
import { discountSchema } from '../../../domain/discounts/discount.schema.ts';
import { invalid } from '../../../domain/refusal.ts';
import { createCode, editCode, listCodes, switchCode } from '../../discounts/codes.ts';
import { body, parsePathName, was } from '../http/parse.ts';
import type { AdminEnv } from './access.ts';

export const codeRoutes = new Hono<AdminEnv>()
  .get('/codes', async (c) => c.json(await listCodes(c.env.shop)))
  .post('/codes', body(discountSchema), async (c) => {
    await createCode(c.env.shop, c.req.valid('json'));
    return c.json({});
  })
  .put('/codes/:code', body(discountSchema.safeExtend({ was })), async (c) => {
    const edited = c.req.valid('json');
    if (edited.code !== parsePathName(c.req.param('code')).toUpperCase())
      throw invalid([['code', 'cannot be changed']]);
    await editCode(c.env.shop, edited);
    return c.json({});
  })
  .patch('/codes/:code', body(z.object({ active: z.boolean() })), async (c) => {
    await switchCode(c.env.shop, parsePathName(c.req.param('code')), c.req.valid('json').active);
    return c.json({});
  });
