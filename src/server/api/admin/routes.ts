import { Hono } from 'hono';
import { z } from 'zod';
import { readToday } from '../../admin/today.ts';
import { retireTestOrders } from '../../fulfilment/test-orders.ts';
import { tryServices } from '../../health/first-deploy.ts';
import { logIfFails } from '../../platform/log.ts';
import { query } from '../http/parse.ts';
import { requireAdminConfigured, requireOwner, requireStaff, type AdminEnv } from './access.ts';
import { backupRoutes } from './backups.ts';
import { productRoutes } from './catalogue.ts';
import { contentRoutes } from './content.ts';
import { customerRoutes } from './customers/customers.ts';
import { inboxRoutes } from './customers/inbox.ts';
import { reviewRoutes } from './customers/reviews.ts';
import { subscriberRoutes } from './customers/subscribers.ts';
import { codeRoutes } from './discounts.ts';
import { dropRoutes } from './drops.ts';
import { giftCardRoutes } from './gift-cards.ts';
import { importRoutes } from './imports.ts';
import { unsentMailRoutes } from './mail.ts';
import { orderRoutes } from './orders/orders.ts';
import { shippingRoutes } from './orders/shipping.ts';
import { publishRoutes } from './publishing.ts';
import { reportRoutes } from './reports.ts';
import { signInRoutes, staffRoutes } from './staff.ts';
import { inventoryRoutes } from './stock.ts';
import { quoteRoutes } from './wholesale.ts';

export const adminRoutes = new Hono<AdminEnv>()
  .use(requireAdminConfigured)
  .route('/', signInRoutes)
  .use(requireStaff)
  // Once the shop has live Stripe keys, cancel the orders that were paid in test mode before showing orders or
  // stock. The scheduled housekeeping job does this too, but staff might look before it has run.
  .use(async (c, next) => {
    if (/\/(today|orders|labels\.csv|inventory)$/.test(c.req.path))
      await logIfFails('order.test', retireTestOrders(c.env.shop));
    await next();
  })
  .get('/today', query(z.object({ with: z.literal('checks').optional() })), async (c) => {
    const { shop } = c.env;
    const hasChecks = c.req.valid('query').with;
    if (hasChecks) requireOwner(c);
    return c.json({
      ...(await readToday(shop, c.var.actor.role)),
      ...(hasChecks && { checks: await tryServices(shop) }),
    });
  })
  .route('/', staffRoutes)
  .route('/', inventoryRoutes)
  .route('/', productRoutes)
  .route('/', contentRoutes)
  .route('/', codeRoutes)
  .route('/', dropRoutes)
  .route('/', subscriberRoutes)
  .route('/', publishRoutes)
  .route('/', orderRoutes)
  .route('/', shippingRoutes)
  .route('/', customerRoutes)
  .route('/', giftCardRoutes)
  .route('/', importRoutes)
  .route('/', reportRoutes)
  .route('/', quoteRoutes)
  .route('/', inboxRoutes)
  .route('/', reviewRoutes)
  .route('/', unsentMailRoutes)
  .route('/', backupRoutes);
