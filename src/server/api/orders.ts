import { Hono } from 'hono';
import { z } from 'zod';
import { customerSchema } from '../../domain/customers/customer.schema.ts';
import { returnSchema } from '../../domain/fulfilment/fulfilment.schema.ts';
import type { Printed } from '../../domain/fulfilment/printed.stored.ts';
import { isStillChangeable } from '../../domain/fulfilment/shopper-changes.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { receiptOf, isChangeableByShopper, type Receipt } from '../../domain/orders/receipt.ts';
import { parse } from '../../domain/parse.schema.ts';
import { ordersOf } from '../customers/account-orders.ts';
import { readPrinted } from '../fulfilment/printed.ts';
import { askForReturn } from '../fulfilment/returns.ts';
import { cancelOwnOrder, changeOwnAddress } from '../fulfilment/shopper-changes.ts';
import { orderByLink } from '../orders/order-link.ts';
import type { Shop } from '../shop.ts';
import type { ApiEnv } from './http/env.ts';
import { guardPublicForm } from './http/guards.ts';
import { body, idempotencyKey } from './http/parse.ts';

const recipientSchema = customerSchema.omit({ email: true });

/**
 * The body must have the recipient's full name and address, or else `cancel`, which cancels the order. The fields
 * are optional here because the handler checks them.
 */
const change = recipientSchema.partial().extend({
  id: idempotencyKey,
  cancel: z.literal(true).optional(),
  addressConfirmed: z.boolean().optional(),
});

/**
 * The orders as their shopper sees them. An order is marked as not changeable once staff have printed its packing
 * slip or exported its shipping label.
 */
async function receiptsOf(shop: Shop, orders: readonly Order[]): Promise<Receipt[]> {
  const printed = orders.some(isChangeableByShopper) ? await readPrinted(shop) : {};
  return orders.map((order) => receiptWith(shop, order, printed));
}

async function showOrder(shop: Shop, order: Order): Promise<Receipt> {
  return receiptWith(shop, order, isChangeableByShopper(order) ? await readPrinted(shop) : {});
}

function receiptWith(shop: Shop, order: Order, printed: Printed): Receipt {
  return {
    ...receiptOf(order, shop.settings, shop.today()),
    isChangeable: isStillChangeable(order, printed),
  };
}

export const orderRoutes = new Hono<ApiEnv>()
  .get('/orders', async (c) => {
    const { shop } = c.env;
    return c.json(await receiptsOf(shop, c.var.browserId ? await ordersOf(shop, c.var.browserId) : []));
  })
  .get('/orders/:key', async (c) => {
    const { shop } = c.env;
    return c.json(await showOrder(shop, await orderByLink(shop, c.req.param('key'))));
  })
  .patch('/orders/:key', body(change), guardPublicForm, async (c) => {
    const { shop } = c.env;
    const { id, cancel, addressConfirmed, ...to } = c.req.valid('json');
    const order = await orderByLink(shop, c.req.param('key'));
    const changed = cancel
      ? await cancelOwnOrder(shop, order, id)
      : await changeOwnAddress(shop, order, { ...parse(recipientSchema, to), id, addressConfirmed });
    return c.json(await showOrder(shop, changed));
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
      return c.json(await showOrder(shop, order));
    },
  );
