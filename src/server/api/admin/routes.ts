import { Hono } from 'hono';
import type { ApiEnv } from '../http/env.ts';
import { productRoutes } from './catalogue.ts';
import { codeRoutes } from './discounts.ts';
import { inboxRoutes } from './inbox.ts';
import { orderRoutes } from './orders.ts';
import { requirePassword } from './password.ts';
import { publishRoutes } from './publishing.ts';
import { inventoryRoutes } from './stock.ts';
import { quoteRoutes } from './wholesale.ts';

export const adminRoutes = new Hono<ApiEnv>()
  .use(requirePassword)
  .get('/session', (c) => c.json({ unconfigured: c.env.shop.config.unconfigured }))
  .route('/', inventoryRoutes)
  .route('/', productRoutes)
  .route('/', codeRoutes)
  .route('/', publishRoutes)
  .route('/', orderRoutes)
  .route('/', quoteRoutes)
  .route('/', inboxRoutes);
