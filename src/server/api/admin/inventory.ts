import { Hono } from 'hono';
import { z } from 'zod';
import { optionSchema, unitsSchema } from '../../../domain/catalogue.schema.ts';
import { readInventory, saveCounts } from '../../stock/inventory.ts';
import type { ApiEnv } from '../env.ts';
import { body, idIn } from '../parse.ts';

const bySize = z.record(z.string().max(200), unitsSchema);
const recount = z.object({
  inventory: bySize,
  color: optionSchema,
  expected: bySize.nullish(),
});

export const inventoryRoutes = new Hono<ApiEnv>()
  .get('/inventory', async (c) => c.json(await readInventory(c.env.shop)))
  .patch('/products/:id/inventory', body(recount), async (c) => {
    return c.json(await saveCounts(c.env.shop, idIn(c.req.param('id')), [c.req.valid('json')]));
  })
  // Several colours at once, all or nothing: what Save Changes sends.
  .post(
    '/products/:id/recounts',
    body(z.object({ recounts: z.array(recount).min(1).max(200) })),
    async (c) => {
      return c.json(await saveCounts(c.env.shop, idIn(c.req.param('id')), c.req.valid('json').recounts));
    },
  );
