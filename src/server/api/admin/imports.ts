import { Hono } from 'hono';
import { importSchema } from '../../../domain/imports/import.schema.ts';
import { importGiftCards } from '../../admin/gift-cards.ts';
import { importCodes } from '../../discounts/codes.ts';
import { importCustomers } from '../../imports/customers.ts';
import { importOrders } from '../../imports/orders.ts';
import { body } from '../http/parse.ts';
import { attributionOf, type AdminEnv } from './access.ts';

export const importRoutes = new Hono<AdminEnv>().post('/imports', body(importSchema), async (c) => {
  const { shop } = c.env;
  const { customers, orders, giftCards, discounts, preview } = c.req.valid('json');
  return c.json({
    customers: await importCustomers(shop, customers, preview),
    orders: await importOrders(shop, orders, preview),
    giftCards: await importGiftCards(shop, giftCards, preview, attributionOf(c)),
    discounts: await importCodes(shop, discounts, preview),
  });
});
