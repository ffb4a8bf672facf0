import { Hono } from 'hono';
import { returnSchema } from '../../domain/fulfilment/fulfilment.schema.ts';
import { receiptOf } from '../../domain/orders/receipt.ts';
import { ordersOf } from '../customers/account-orders.ts';
import { askForReturn } from '../fulfilment/returns.ts';
import { orderByLink } from '../orders/order-link.ts';
import type { ApiEnv } from './http/env.ts';
import { guardPublicForm } from './http/guards.ts';
import { body, idempotencyKey } from './http/parse.ts';

export const orderRoutes = new Hono<ApiEnv>()
  .get('/orders', async (c) => {
    const { shop } = c.env;
    const orders = c.var.browserId ? await ordersOf(shop, c.var.browserId) : [];
    return c.json(orders.map((order) => receiptOf(order, shop.settings, shop.today())));
  })
  .get('/orders/:key', async (c) => {
    const { shop } = c.env;
    return c.json(receiptOf(await orderByLink(shop, c.req.param('key')), shop.settings, shop.today()));
  })
  .post(
    '/orders/:key/returns',
    body(returnSchema.extend({ id: idempotencyKey })),
    guardPublicForm,
    async (c) => {
      const { shop } = c.env;
      const order = await askForReturn(
        shop,
        await orderByLink(shop, c.req.param('key')),
        c.req.valid('json'),
      );
      return c.json(receiptOf(order, shop.settings, shop.today()));
    },
  );
