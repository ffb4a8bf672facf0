import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { skuSchema } from '../../../domain/catalogue/product.schema.ts';
import { customerSchema } from '../../../domain/customers/customer.schema.ts';
import { lineShareSchema, shipmentSchema } from '../../../domain/fulfilment/fulfilment.schema.ts';
import {
  changeNote,
  clearFlags,
  correctCustomer,
  deliver,
  ship,
} from '../../../domain/fulfilment/fulfilment.ts';
import { requestRefund } from '../../../domain/fulfilment/refunds.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { Order } from '../../../domain/orders/order.stored.ts';
import { queuedRefunds } from '../../../domain/orders/order.ts';
import { amendOrder, queued } from '../../fulfilment/amend.ts';
import { exchangeLine } from '../../fulfilment/exchange.ts';
import { exportOrders } from '../../orders/export.ts';
import { readOrderList } from '../../orders/order-index.ts';
import { readOrder } from '../../orders/record.ts';
import { newId } from '../../platform/ids.ts';
import type { ApiEnv } from '../http/env.ts';
import { body, changeId, digits, idIn, query } from '../http/parse.ts';

const was = z.json().optional();

const listQuery = z.object({
  filter: z.enum(['all', 'open', 'attention']).default('all'),
  search: z.string().max(200).default(''),
  before: digits.optional(),
});
const exportQuery = z.object({
  period: z
    .string()
    .regex(/^(\d{4}(-\d\d){0,2})?$/, 'must be like 2026, 2026-03 or 2026-03-02')
    .default(''),
});
const refund = z.object({
  id: changeId,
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
  .post('/orders/:serial/ship', body(shipmentSchema.extend({ was })), async (c) => {
    return c.json(await amend(c, (order, now) => ship(order, c.req.valid('json'), now)));
  })
  .post('/orders/:serial/deliver', async (c) => c.json(await amend(c, deliver)))
  .delete('/orders/:serial/flags', async (c) => c.json(await amend(c, clearFlags)))
  .put('/orders/:serial/customer', body(customerSchema.extend({ was })), async (c) => {
    return c.json(await amend(c, (order, now) => correctCustomer(order, c.req.valid('json'), newId(), now)));
  })
  .put('/orders/:serial/note', body(z.object({ note: z.string().max(5000), was })), async (c) => {
    return c.json(await amend(c, (order) => changeNote(order, c.req.valid('json'))));
  })
  .post('/orders/:serial/refunds', body(refund), async (c) => {
    const { restockingFeePercent } = c.env.shop.settings.returns;
    const asked = c.req.valid('json');
    const order = await amend(c, (current, now) => requestRefund(current, asked, restockingFeePercent, now));
    const waiting = queuedRefunds(order).find(({ id }) => id === asked.id);
    if (waiting) throw queued(`The refund of ${formatMoney(waiting.amount)}`);
    return c.json(order);
  })
  .post(
    '/orders/:serial/exchanges',
    body(lineShareSchema.extend({ id: changeId, sku: skuSchema })),
    async (c) => {
      return c.json(await exchangeLine(c.env.shop, idIn(c.req.param('serial')), c.req.valid('json')));
    },
  );
