import { Hono } from 'hono';
import { z } from 'zod';
import { optionSchema } from '../../domain/catalogue/product.schema.ts';
import { emailSchema } from '../../domain/customers/customer.schema.ts';
import { newMessageSchema } from '../../domain/customers/message.schema.ts';
import { receiveMessage } from '../customers/messages.ts';
import { joinWaitlist } from '../stock/waitlist.ts';
import { confirmSubscription, subscribe, unsubscribe } from '../subscribers/list.ts';
import type { ApiEnv } from './http/env.ts';
import { publicForm } from './http/guards.ts';
import { body, idIn, nameIn } from './http/parse.ts';

const waitlistEntry = z.object({ email: emailSchema, size: optionSchema, color: optionSchema });
const signUpForm = z.object({ email: emailSchema, source: z.enum(['footer', 'checkout']).default('footer') });

export const contactRoutes = new Hono<ApiEnv>()
  .post('/contact', body(newMessageSchema), publicForm, async (c) => {
    await receiveMessage(c.env.shop, c.req.valid('json'));
    return c.json({ received: true });
  })
  .post('/subscribe', body(signUpForm), publicForm, async (c) => {
    const { email, source } = c.req.valid('json');
    await subscribe(c.env.shop, email, source);
    return c.json({ received: true });
  })
  .put('/subscribe/:key', body(z.object({})), publicForm, async (c) => {
    await confirmSubscription(c.env.shop, nameIn(c.req.param('key')));
    return c.json({ saved: true });
  })
  // Mailbox providers post a form here (RFC 8058) from a few addresses, so no body is read and no limit applies.
  .post('/unsubscribe/:key', async (c) => {
    await unsubscribe(c.env.shop, nameIn(c.req.param('key')));
    return c.json({ saved: true });
  })
  .post('/products/:id/waitlist', body(waitlistEntry), publicForm, async (c) => {
    const { email, ...options } = c.req.valid('json');
    await joinWaitlist(c.env.shop, idIn(c.req.param('id')), options, email);
    return c.json({ received: true });
  });
