import { Hono } from 'hono';
import type { ApiEnv } from '../env.ts';
import { codeRoutes } from './codes.ts';
import { inboxRoutes } from './inbox.ts';
import { inventoryRoutes } from './inventory.ts';
import { orderRoutes } from './orders.ts';
import { requirePassword } from './password.ts';
import { productRoutes } from './products.ts';
import { publishRoutes } from './publish.ts';
import { quoteRoutes } from './quotes.ts';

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
