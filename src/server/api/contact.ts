import { Hono } from 'hono';
import { newMessageSchema } from '../../domain/customers/message.schema.ts';
import { receiveMessage } from '../customers/messages.ts';
import type { ApiEnv } from './http/env.ts';
import { guardPublicForm } from './http/guards.ts';
import { body, idempotencyKey } from './http/parse.ts';

const message = newMessageSchema.extend({ id: idempotencyKey.optional() });

export const contactRoutes = new Hono<ApiEnv>().post(
  '/contact',
  body(message),
  guardPublicForm,
  async (c) => {
    await receiveMessage(c.env.shop, c.req.valid('json'));
    return c.json({ received: true });
  },
);
