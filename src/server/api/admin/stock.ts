import { Hono } from 'hono';
import { z } from 'zod';
import { optionSchema, skuSchema, unitsSchema } from '../../../domain/catalogue/product.schema.ts';
import { CHANGES_PER_SAVE } from '../../../domain/stock/count-change.ts';
import { saveCounts } from '../../admin/recounts.ts';
import { saveChanges } from '../../admin/stock-changes.ts';
import { readInventory } from '../../stock/inventory.ts';
import { exportStock } from '../../stock/stock-file.ts';
import type { ApiEnv } from '../http/env.ts';
import { body, changeId, idIn } from '../http/parse.ts';

const bySize = z.record(z.string().max(200), unitsSchema);
const recount = z.object({
  inventory: bySize,
  color: optionSchema,
  expected: bySize.nullish(),
});
const change = z.object({
  sku: skuSchema,
  expected: unitsSchema,
  count: unitsSchema,
  lastCount: z.string().max(20).optional(),
});

export const inventoryRoutes = new Hono<ApiEnv>()
  .get('/inventory', async (c) => c.json(await readInventory(c.env.shop)))
  .get('/inventory.csv', async (c) =>
    c.body(await exportStock(c.env.shop), 200, { 'Content-Type': 'text/csv; charset=utf-8' }),
  )
  .post(
    '/inventory/changes',
    body(z.object({ id: changeId.optional(), changes: z.array(change).min(1).max(CHANGES_PER_SAVE) })),
    async (c) => c.json(await saveChanges(c.env.shop, c.req.valid('json').changes, c.req.valid('json').id)),
  )
  .patch('/products/:id/inventory', body(recount), async (c) => {
    return c.json(await saveCounts(c.env.shop, idIn(c.req.param('id')), [c.req.valid('json')]));
  })
  // Several colours at once, all or nothing: what Save Changes sends.
  .post(
    '/products/:id/recounts',
    body(z.object({ id: changeId.optional(), recounts: z.array(recount).min(1).max(200) })),
    async (c) => {
      const { id, recounts } = c.req.valid('json');
      return c.json(await saveCounts(c.env.shop, idIn(c.req.param('id')), recounts, id));
    },
  );
