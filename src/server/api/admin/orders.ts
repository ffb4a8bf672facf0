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
import type { Act } from '../../../domain/history.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { Order } from '../../../domain/orders/order.stored.ts';
import { queuedRefunds } from '../../../domain/orders/order.ts';
import { isPackersBusiness, packingOf, type PackingOrder } from '../../../domain/staff/packing.ts';
import { ownersOnly } from '../../../domain/staff/staff.ts';
import { amendOrder, queued } from '../../fulfilment/amend.ts';
import { exchangeLine } from '../../fulfilment/exchange.ts';
import { exportOrders } from '../../orders/export.ts';
import { readOrderList, readPackingList } from '../../orders/order-list.ts';
import { readOrder } from '../../orders/record.ts';
import { newId } from '../../platform/ids.ts';
import { body, changeId, digits, idIn, query } from '../http/parse.ts';
import { spreadsheet } from '../http/spreadsheet.ts';
import { actOf, type AdminEnv } from './access.ts';

const was = z.json().optional();

const listQuery = z.object({
  filter: z.enum(['all', 'open', 'attention', 'overdue']).default('all'),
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

function serialIn(c: Context<AdminEnv>): number {
  return idIn(c.req.param('serial') ?? '');
}

function amend(c: Context<AdminEnv>, change: (order: Order, act: Act) => Order): Promise<Order> {
  return amendOrder(c.env.shop, serialIn(c), (order) => change(requireVisible(c, order), actOf(c)));
}

function requireVisible(c: Context<AdminEnv>, order: Order): Order {
  if (c.var.actor.role !== 'owner' && !isPackersBusiness(order, c.env.shop.now())) throw ownersOnly();
  return order;
}

/** For the routes that packers may call. */
function shown(c: Context<AdminEnv>, order: Order): Order | PackingOrder {
  return c.var.actor.role === 'owner' ? order : packingOf(order);
}

export const orderRoutes = new Hono<AdminEnv>()
  .get('/orders', query(listQuery), async (c) => {
    const read = c.var.actor.role === 'owner' ? readOrderList : readPackingList;
    return c.json(await read(c.env.shop, c.req.valid('query')));
  })
  .get('/orders.csv', query(exportQuery), async (c) =>
    spreadsheet(c, await exportOrders(c.env.shop, c.req.valid('query').period)),
  )
  .get('/orders/:serial', async (c) =>
    c.json(shown(c, requireVisible(c, await readOrder(c.env.shop, serialIn(c))))),
  )
  .post('/orders/:serial/ship', body(shipmentSchema.extend({ was })), async (c) =>
    c.json(shown(c, await amend(c, (order, act) => ship(order, c.req.valid('json'), act)))),
  )
  .post('/orders/:serial/deliver', async (c) => c.json(shown(c, await amend(c, deliver))))
  .delete('/orders/:serial/flags', async (c) => c.json(await amend(c, clearFlags)))
  .put('/orders/:serial/customer', body(customerSchema.extend({ was })), async (c) =>
    c.json(await amend(c, (order, act) => correctCustomer(order, c.req.valid('json'), newId(), act))),
  )
  .put('/orders/:serial/note', body(z.object({ note: z.string().max(5000), was })), async (c) =>
    c.json(shown(c, await amend(c, (order, act) => changeNote(order, c.req.valid('json'), act)))),
  )
  .post('/orders/:serial/refunds', body(refund), async (c) => {
    const { restockingFeePercent } = c.env.shop.settings.returns;
    const asked = c.req.valid('json');
    const order = await amend(c, (current, act) => requestRefund(current, asked, restockingFeePercent, act));
    const waiting = queuedRefunds(order).find(({ id }) => id === asked.id);
    if (waiting) throw queued(`The refund of ${formatMoney(waiting.amount)}`);
    return c.json(order);
  })
  .post(
    '/orders/:serial/exchanges',
    body(lineShareSchema.extend({ id: changeId, sku: skuSchema })),
    async (c) => {
      return c.json(await exchangeLine(c.env.shop, serialIn(c), c.req.valid('json'), c.var.actor.name));
    },
  );
