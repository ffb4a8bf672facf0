import { Hono } from 'hono';
import type { ApiEnv } from '../env.ts';
import { inventoryRoutes } from './inventory.ts';
import { requirePassword } from './password.ts';

export const adminRoutes = new Hono<ApiEnv>().use(requirePassword).route('/', inventoryRoutes);
