import { Hono } from 'hono';
import { z } from 'zod';
import { addressSchema } from '../../domain/customers/address.schema.ts';
import { emailSchema, profileSchema } from '../../domain/customers/customer.schema.ts';
import { chooseDetails, eraseAccount, readDetails } from '../customers/details.ts';
import { openLink, requestLink } from '../customers/find-orders.ts';
import { withBrowserCookie, forgetBrowser } from './http/browser.ts';
import type { ApiEnv } from './http/env.ts';
import { guardPublicForm } from './http/guards.ts';
import { body, idempotencyKey } from './http/parse.ts';

const detailToForget = z.object({ detail: z.enum(['profile', 'address']) });

export const accountRoutes = new Hono<ApiEnv>()
  .get('/account', async (c) => c.json(await readDetails(c.env.shop, c.var.browserId)))
  .put('/account/profile', body(profileSchema), guardPublicForm, async (c) => {
    const profile = { saved: c.req.valid('json') };
    return c.json(await withBrowserCookie(c, (id) => chooseDetails(c.env.shop, id, { profile })));
  })
  .put('/account/address', body(z.object({ address: addressSchema })), guardPublicForm, async (c) => {
    const address = { saved: c.req.valid('json').address };
    return c.json(await withBrowserCookie(c, (id) => chooseDetails(c.env.shop, id, { address })));
  })
  .post('/account/forget', body(detailToForget), guardPublicForm, async (c) => {
    const { shop } = c.env;
    const choice = { [c.req.valid('json').detail]: { forgottenAt: shop.now() } };
    return c.json(await withBrowserCookie(c, (id) => chooseDetails(shop, id, choice)));
  })
  // Not rate limited: a shopper must always be able to clear their details from a shared computer.
  .delete('/account', async (c) => {
    if (c.var.browserId) await eraseAccount(c.env.shop, c.var.browserId);
    forgetBrowser(c);
    return c.json({ forgotten: true });
  })
  .post(
    '/account/find',
    body(z.object({ email: emailSchema, id: idempotencyKey.optional() })),
    guardPublicForm,
    async (c) => {
      const { email, id } = c.req.valid('json');
      await requestLink(c.env.shop, email, id);
      return c.json({ received: true });
    },
  )
  .post(
    '/account/open-link',
    body(z.object({ key: z.string().max(200), id: idempotencyKey.optional() })),
    guardPublicForm,
    async (c) => {
      const { key, id } = c.req.valid('json');
      const found = await withBrowserCookie(c, (browserId) => openLink(c.env.shop, browserId, key, id));
      return c.json({ found });
    },
  );
