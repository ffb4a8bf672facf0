import { Hono } from 'hono';
import { z } from 'zod';
import { skuSchema } from '../../../domain/catalogue/product.schema.ts';
import { customerSchema } from '../../../domain/customers/customer.schema.ts';
import { cancel } from '../../../domain/fulfilment/cancel.ts';
import { changeNote, clearFlags, correctCustomer } from '../../../domain/fulfilment/corrections.ts';
import {
  lineShareSchema,
  refundSchema,
  returnSchema,
  returnStepSchema,
} from '../../../domain/fulfilment/fulfilment.schema.ts';
import { requestRefund } from '../../../domain/fulfilment/refunds.ts';
import { newOrderSchema } from '../../../domain/orders/new-order.schema.ts';
import { wholeOrder } from '../../../domain/orders/order.ts';
import { quotePath } from '../../../domain/wholesale/quote.ts';
import { settleDifference } from '../../admin/difference.ts';
import { enterOrder, makePayLink } from '../../admin/new-order.ts';
import { requireSent } from '../../fulfilment/amend.ts';
import { exchangeLine } from '../../fulfilment/exchange.ts';
import { moveReturnOn, startReturn } from '../../fulfilment/returns.ts';
import { exportOrders } from '../../orders/export.ts';
import { readOrderList, readPackingList } from '../../orders/order-list.ts';
import { readOrder } from '../../orders/record.ts';
import { newId } from '../../platform/ids.ts';
import { body, changeId, digits, nameIn, query } from '../http/parse.ts';
import { spreadsheet } from '../http/spreadsheet.ts';
import { actOf, onBehalfOfBuyer, type AdminEnv } from './access.ts';
import { amend, requireVisible, serialOf, shown, was } from './one-order.ts';

const listQuery = z.object({
  filter: z.enum(['all', 'open', 'overdue', 'preorder', 'shipped', 'returns', 'attention']).default('all'),
  search: z.string().max(200).default(''),
  first: z.enum(['newest', 'oldest']).default('newest'),
  before: digits.optional(),
  after: digits.optional(),
});
const exportQuery = z.object({
  period: z
    .string()
    .regex(/^(\d{4}(-\d\d){0,2})?$/, 'must be like 2026, 2026-03 or 2026-03-02')
    .default(''),
});

export const orderRoutes = new Hono<AdminEnv>()
  .get('/orders', query(listQuery), async (c) => {
    const read = c.var.actor.role === 'owner' ? readOrderList : readPackingList;
    return c.json(await read(c.env.shop, c.req.valid('query')));
  })
  .get('/orders.csv', query(exportQuery), async (c) =>
    spreadsheet(c, await exportOrders(c.env.shop, c.req.valid('query').period)),
  )
  .post('/orders', body(newOrderSchema.extend({ id: changeId })), async (c) => {
    const { shop } = c.env;
    const request = c.req.valid('json');
    const made =
      request.pay === 'link'
        ? await makePayLink(shop, request, actOf(c))
        : await enterOrder(shop, request, request.pay, onBehalfOfBuyer(c));
    const link = 'business' in made ? shop.siteUrl + quotePath(made) : null;
    return c.json({ number: made.number, serial: made.serial, link });
  })
  .get('/orders/:serial', async (c) =>
    c.json(shown(c, requireVisible(c, await readOrder(c.env.shop, serialOf(c))))),
  )
  .delete('/orders/:serial/flags', async (c) => c.json(wholeOrder(await amend(c, clearFlags))))
  .put('/orders/:serial/customer', body(customerSchema.extend({ was })), async (c) =>
    c.json(
      wholeOrder(await amend(c, (order, act) => correctCustomer(order, c.req.valid('json'), newId(), act))),
    ),
  )
  .put('/orders/:serial/note', body(z.object({ note: z.string().max(5000), was })), async (c) =>
    c.json(shown(c, await amend(c, (order, act) => changeNote(order, c.req.valid('json'), act)))),
  )
  .post('/orders/:serial/cancel', body(z.object({ restock: z.boolean() })), async (c) =>
    c.json(wholeOrder(await amend(c, (order, act) => cancel(order, c.req.valid('json').restock, act)))),
  )
  .post('/orders/:serial/refunds', body(refundSchema.safeExtend({ id: changeId })), async (c) => {
    const { restockingFeePercent } = c.env.shop.settings.returns;
    const asked = c.req.valid('json');
    const order = await amend(c, (current, act) => requestRefund(current, asked, restockingFeePercent, act));
    return c.json(wholeOrder(requireSent(order, asked.id)));
  })
  .post(
    '/orders/:serial/exchanges',
    body(lineShareSchema.extend({ id: changeId, sku: skuSchema })),
    async (c) =>
      c.json(wholeOrder(await exchangeLine(c.env.shop, serialOf(c), c.req.valid('json'), c.var.actor.name))),
  )
  .post('/orders/:serial/difference', body(lineShareSchema.pick({ line: true })), async (c) =>
    c.json(wholeOrder(await settleDifference(c.env.shop, serialOf(c), c.req.valid('json').line, actOf(c)))),
  )
  .post('/orders/:serial/returns', body(returnSchema.extend({ id: changeId })), async (c) =>
    c.json(wholeOrder(await startReturn(c.env.shop, serialOf(c), c.req.valid('json'), actOf(c)))),
  )
  .patch('/orders/:serial/returns/:id', body(returnStepSchema), async (c) =>
    c.json(
      wholeOrder(
        await moveReturnOn(c.env.shop, serialOf(c), nameIn(c.req.param('id')), c.req.valid('json'), actOf(c)),
      ),
    ),
  );
