import { Hono } from 'hono';
import { z } from 'zod';
import { emailSchema } from '../../domain/contact-details.schema.ts';
import { newMessageSchema } from '../../domain/message.schema.ts';
import { optionSchema } from '../../domain/product.schema.ts';
import { receiveMessage } from '../contact/messages.ts';
import { joinWaitlist } from '../stock/waitlist.ts';
import type { ApiEnv } from './env.ts';
import { publicForm } from './guards.ts';
import { body, idIn } from './parse.ts';

const waitlistEntry = z.object({ email: emailSchema, size: optionSchema, color: optionSchema });

export const contactRoutes = new Hono<ApiEnv>()
  .post('/contact', body(newMessageSchema), publicForm, async (c) => {
    await receiveMessage(c.env.shop, c.req.valid('json'));
    return c.json({ received: true });
  })
  .post('/products/:id/waitlist', body(waitlistEntry), publicForm, async (c) => {
    const { email, ...options } = c.req.valid('json');
    await joinWaitlist(c.env.shop, idIn(c.req.param('id')), options, email);
    return c.json({ received: true });
  });
