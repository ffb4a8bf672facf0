import { Hono } from 'hono';
import { z } from 'zod';
import {
  productChangesSchema,
  revisionSchema,
} from '../../../domain/catalogue/editing/product-changes.schema.ts';
import { sentProductSchema, unitsSchema } from '../../../domain/catalogue/product.schema.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { changeProducts } from '../../admin/product-changes.ts';
import { listProducts, PRODUCTS_PER_PAGE } from '../../admin/product-list.ts';
import { createProduct, editProduct, readEditable } from '../../admin/products.ts';
import { announceNewDate } from '../../fulfilment/new-date.ts';
import { body, digits, idempotencyKey, parsePathId, query } from '../http/parse.ts';
import { attributionOf, type AdminEnv } from './access.ts';

const edit = z.object({
  product: sentProductSchema,
  revision: revisionSchema,
  units: z.record(z.string().max(200), unitsSchema).optional(),
  /**
   * Whether to change the ship date of the product's open pre-orders to `product.shipsOn`, and e-mail their
   * buyers.
   */
  mailsNewDate: z.boolean().default(false),
});

const page = z.object({
  cursor: digits.optional(),
  limit: digits.pipe(z.number().max(PRODUCTS_PER_PAGE)).optional(),
});

export const productRoutes = new Hono<AdminEnv>()
  .get('/products', query(page), async (c) => {
    const { cursor, limit } = c.req.valid('query');
    return c.json(await listProducts(c.env.shop, cursor, limit));
  })
  .patch('/products', body(productChangesSchema.extend({ id: idempotencyKey.optional() })), async (c) =>
    c.json({ products: await changeProducts(c.env.shop, c.req.valid('json'), attributionOf(c)) }),
  )
  .post('/products', body(edit.pick({ product: true })), async (c) =>
    c.json(await createProduct(c.env.shop, c.req.valid('json').product, attributionOf(c))),
  )
  .get('/products/:id', async (c) => c.json(await readEditable(c.env.shop, parsePathId(c.req.param('id')))))
  .put('/products/:id', body(edit), async (c) => {
    const { product, revision, units, mailsNewDate } = c.req.valid('json');
    if (product.id !== parsePathId(c.req.param('id')))
      throw new Refusal('invalid_request', "A product's id cannot change.");
    const saved = await editProduct(c.env.shop, product, revision, attributionOf(c), units);
    if (mailsNewDate) await announceNewDate(c.env.shop, product.id);
    return c.json(saved);
  });
