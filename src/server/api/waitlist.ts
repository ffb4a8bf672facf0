import { Hono } from 'hono';
import { z } from 'zod';
import { optionSchema } from '../../domain/catalogue/product.schema.ts';
import { emailSchema } from '../../domain/customers/customer.schema.ts';
import { joinWaitlist } from '../stock/waitlist.ts';
import type { ApiEnv } from './http/env.ts';
import { guardPublicForm } from './http/guards.ts';
import { body, parsePathId } from './http/parse.ts';

const entry = z.object({ email: emailSchema, size: optionSchema, color: optionSchema });

export const waitlistRoutes = new Hono<ApiEnv>().post(
  '/products/:id/waitlist',
  body(entry),
  guardPublicForm,
  async (c) => {
    const { email, ...options } = c.req.valid('json');
    await joinWaitlist(c.env.shop, parsePathId(c.req.param('id')), options, email);
    return c.json({ received: true });
  },
);
