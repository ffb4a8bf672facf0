import { Hono } from 'hono';
import { z } from 'zod';
import { MAX_UNITS } from '../../../domain/catalogue/limits.ts';
import { optionSchema, skuSchema, unitsSchema } from '../../../domain/catalogue/product.schema.ts';
import { CHANGES_PER_SAVE } from '../../../domain/stock/count-change.ts';
import { lineOfText } from '../../../domain/text.schema.ts';
import { adjustStock } from '../../admin/stock/adjustments.ts';
import { readInventory } from '../../admin/stock/inventory.ts';
import { saveCounts } from '../../admin/stock/recounts.ts';
import { releaseProductHolds } from '../../admin/stock/release.ts';
import { saveCountChanges } from '../../admin/stock/stock-changes.ts';
import { exportStock } from '../../admin/stock/stock-file.ts';
import { newId } from '../../platform/ids.ts';
import { readStockHistory } from '../../stock/history.ts';
import { body, idempotencyKey, digits, parsePathId, query } from '../http/parse.ts';
import { spreadsheet } from '../http/spreadsheet.ts';
import { attributionOf, type AdminEnv } from './access.ts';

const bySize = z.record(z.string().max(200), unitsSchema);
const basis = z.enum(['forSale', 'onHand']).default('forSale');
const counting = z.object({ id: idempotencyKey.optional(), basis });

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

const adjustment = z.object({
  id: idempotencyKey.optional(),
  reason: lineOfText(200).default(''),
  changes: z
    .array(
      z.object({
        sku: skuSchema,
        by: z.int().min(-MAX_UNITS).max(MAX_UNITS).refine(Boolean, 'must not be 0'),
      }),
    )
    .min(1)
    .max(CHANGES_PER_SAVE)
    .refine(
      (changes) => new Set(changes.map(({ sku }) => sku)).size === changes.length,
      'must name each SKU once',
    )
    .refine(
      (changes) => new Set(changes.map(({ by }) => Math.sign(by))).size < 2,
      'must all add units, or all take them away',
    ),
});

export const inventoryRoutes = new Hono<AdminEnv>()
  .get('/inventory', async (c) => c.json(await readInventory(c.env.shop)))
  .get('/inventory.csv', query(z.object({ basis })), async (c) =>
    spreadsheet(c, await exportStock(c.env.shop, c.req.valid('query').basis)),
  )
  .get('/inventory/history', query(z.object({ sku: skuSchema, before: digits.optional() })), async (c) => {
    const { sku, before } = c.req.valid('query');
    return c.json(await readStockHistory(c.env.shop, sku, before));
  })
  .post(
    '/inventory/changes',
    body(counting.extend({ changes: z.array(change).min(1).max(CHANGES_PER_SAVE) })),
    async (c) => {
      const { changes, ...save } = c.req.valid('json');
      return c.json(await saveCountChanges(c.env.shop, changes, { ...save, act: attributionOf(c) }));
    },
  )
  .post('/inventory/adjustments', body(adjustment), async (c) => {
    const { id = newId(), ...asked } = c.req.valid('json');
    await adjustStock(c.env.shop, { id, ...asked }, attributionOf(c));
    return c.json({});
  })
  .patch('/products/:id/inventory', body(recount.extend(counting.shape)), async (c) => {
    const { id, basis, ...counts } = c.req.valid('json');
    return c.json(
      await saveCounts(c.env.shop, parsePathId(c.req.param('id')), [counts], {
        id,
        basis,
        act: attributionOf(c),
      }),
    );
  })
  .delete('/products/:id/holds', async (c) =>
    c.json(await releaseProductHolds(c.env.shop, parsePathId(c.req.param('id')))),
  )
  // Saves the counts of several colours at once, all or nothing. The admin's Save Changes button calls this.
  .post(
    '/products/:id/recounts',
    body(counting.extend({ recounts: z.array(recount).min(1).max(200) })),
    async (c) => {
      const { recounts, ...save } = c.req.valid('json');
      return c.json(
        await saveCounts(c.env.shop, parsePathId(c.req.param('id')), recounts, {
          ...save,
          act: attributionOf(c),
        }),
      );
    },
  );
