import { Hono } from 'hono';
import { z } from 'zod';
import { emailSchema } from '../../domain/customers/customer.schema.ts';
import { askForReminder } from '../reminders/checkout.ts';
import { confirmSubscription, subscribe, unsubscribe } from '../subscribers/list.ts';
import type { ApiEnv } from './http/env.ts';
import { guardPublicForm } from './http/guards.ts';
import { body, notFound, parsePathName } from './http/parse.ts';

const signUpForm = z.object({
  email: emailSchema,
  source: z.enum(['footer', 'checkout']).default('footer'),
  /**
   * Sent when the mailing-list checkbox at checkout is ticked (true) or unticked (false). The request then only
   * turns the abandoned-checkout reminder on or off, and does not subscribe the address.
   */
  remind: z.boolean().optional(),
});

export const subscriberRoutes = new Hono<ApiEnv>()
  .post('/subscribe', body(signUpForm), guardPublicForm, async (c) => {
    const { email, source, remind } = c.req.valid('json');
    if (remind === undefined) await subscribe(c.env.shop, email, source);
    else if (c.var.browserId) await askForReminder(c.env.shop, c.var.browserId, remind ? email : null);
    return c.json({ received: true });
  })
  .put('/subscribe/:key', body(z.object({})), guardPublicForm, async (c) => {
    await confirmSubscription(c.env.shop, parsePathName(c.req.param('key')));
    return c.json({});
  })
  // Some mail programs open the unsubscribe address as a link, and so do mail scanners. So a GET changes nothing:
  // it redirects to the subscription page, whose script then posts to the route below.
  .get('/unsubscribe/:key', (c) => {
    const key = c.req.param('key');
    if (!/^\w{32}-\w+$/.test(key)) throw notFound();
    return c.redirect(`/subscription?leave=${key}`);
  })

  // One-click unsubscribe (RFC 8058). Mailbox providers post a form here from a few IP addresses, so the
  // route reads no JSON body and has no form rate limit.
  .post('/unsubscribe/:key', async (c) => {
    await unsubscribe(c.env.shop, parsePathName(c.req.param('key')));
    return c.json({});
  });
