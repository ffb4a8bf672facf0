import { Hono } from 'hono';
import { z } from 'zod';
import { emailSchema } from '../../domain/customers/customer.schema.ts';
import { confirmSubscription, subscribe, unsubscribe } from '../subscribers/list.ts';
import type { ApiEnv } from './http/env.ts';
import { publicForm } from './http/guards.ts';
import { body, nameIn } from './http/parse.ts';

const signUpForm = z.object({ email: emailSchema, source: z.enum(['footer', 'checkout']).default('footer') });

export const subscriberRoutes = new Hono<ApiEnv>()
  .post('/subscribe', body(signUpForm), publicForm, async (c) => {
    const { email, source } = c.req.valid('json');
    await subscribe(c.env.shop, email, source);
    return c.json({ received: true });
  })
  .put('/subscribe/:key', body(z.object({})), publicForm, async (c) => {
    await confirmSubscription(c.env.shop, nameIn(c.req.param('key')));
    return c.json({});
  })
  // Mailbox providers post a form here (RFC 8058) from a few addresses, so no body is read and no rate limit applies.
  .post('/unsubscribe/:key', async (c) => {
    await unsubscribe(c.env.shop, nameIn(c.req.param('key')));
    return c.json({});
  });
