import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { skuSchema } from '../../../domain/catalogue/product.schema.ts';
import { customerSchema } from '../../../domain/customers/customer.schema.ts';
import { lineShareSchema, shipmentSchema } from '../../../domain/fulfilment/fulfilment.schema.ts';
import { clearFlags, correctCustomer, deliver, ship } from '../../../domain/fulfilment/fulfilment.ts';
import { requestRefund } from '../../../domain/fulfilment/refunds.ts';
import type { Order } from '../../../domain/orders/order.stored.ts';
import { amendOrder } from '../../fulfilment/amend.ts';
import { exchangeLine } from '../../fulfilment/exchange.ts';
import { exportOrders } from '../../orders/export.ts';
import { readOrderList } from '../../orders/order-index.ts';
import { readOrder } from '../../orders/record.ts';
import { newId } from '../../platform/ids.ts';
import type { ApiEnv } from '../http/env.ts';
import { body, idIn, query } from '../http/parse.ts';

/** Made by the form, so that a double click or a retry is the same request. */
const id = z.string().regex(/^[\w-]{8,64}$/, 'must be 8 to 64 letters, digits or dashes');

const listQuery = z.object({
  filter: z.enum(['all', 'open', 'attention']).default('all'),
  search: z.string().max(200).default(''),
  before: z
    .string()
    .regex(/^\d{1,12}$/)
    .transform(Number)
    .optional(),
});
const exportQuery = z.object({
  period: z
    .string()
    .regex(/^(\d{4}(-\d\d){0,2})?$/, 'must be like 2026, 2026-03 or 2026-03-02')
    .default(''),
});
const refund = z.object({
  id,
  version: z.int().min(1).max(1_000_000).optional(),
  lines: z.array(lineShareSchema).max(1000),
  withShipping: z.boolean(),
  withFee: z.boolean(),
  restock: z.boolean(),
});

function amend(c: Context<ApiEnv>, change: (order: Order, now: number) => Order): Promise<Order> {
  const { shop } = c.env;
  return amendOrder(shop, idIn(c.req.param('serial') ?? ''), (order) => change(order, shop.now()));
}

export const orderRoutes = new Hono<ApiEnv>()
  .get('/orders', query(listQuery), async (c) =>
    c.json(await readOrderList(c.env.shop, c.req.valid('query'))),
  )
  .get('/orders.csv', query(exportQuery), async (c) => {
    const csv = await exportOrders(c.env.shop, c.req.valid('query').period);
    return c.body(csv, 200, { 'Content-Type': 'text/csv; charset=utf-8' });
  })
  .get('/orders/:serial', async (c) => c.json(await readOrder(c.env.shop, idIn(c.req.param('serial')))))
  .post('/orders/:serial/ship', body(shipmentSchema), async (c) => {
    return c.json(await amend(c, (order, now) => ship(order, c.req.valid('json'), now)));
  })
  .post('/orders/:serial/deliver', async (c) => c.json(await amend(c, deliver)))
  .delete('/orders/:serial/flags', async (c) => c.json(await amend(c, clearFlags)))
  .put('/orders/:serial/customer', body(customerSchema), async (c) => {
    return c.json(await amend(c, (order, now) => correctCustomer(order, c.req.valid('json'), newId(), now)));
  })
  .put('/orders/:serial/note', body(z.object({ note: z.string().max(5000) })), async (c) => {
    return c.json(await amend(c, (order) => ({ ...order, note: c.req.valid('json').note })));
  })
  .post('/orders/:serial/refunds', body(refund), async (c) => {
    const { restockingFeePercent } = c.env.shop.settings.returns;
    return c.json(
      await amend(c, (order, now) => requestRefund(order, c.req.valid('json'), restockingFeePercent, now)),
    );
  })
  .post('/orders/:serial/exchanges', body(lineShareSchema.extend({ id, sku: skuSchema })), async (c) => {
    return c.json(await exchangeLine(c.env.shop, idIn(c.req.param('serial')), c.req.valid('json')));
  });
