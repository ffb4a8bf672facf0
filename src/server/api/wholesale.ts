import { Hono } from 'hono';
import { z } from 'zod';
import { quoteRequestSchema, revisionSchema } from '../../domain/wholesale/quote.schema.ts';
import { buyersQuote } from '../../domain/wholesale/quote.ts';
import { openCheckout } from '../checkout/open.ts';
import { acceptedQuote } from '../checkout/quote-purchase.ts';
import { requireStripe } from '../platform/config.ts';
import { quoteByKey } from '../wholesale/quotes.ts';
import { requestQuote } from '../wholesale/request.ts';
import { viewCheckout } from './checkout-view.ts';
import { withBrowserCookie } from './http/browser.ts';
import { clientKeyOf } from './http/client.ts';
import type { ApiEnv } from './http/env.ts';
import { guardPublicForm } from './http/guards.ts';
import { body, idempotencyKey } from './http/parse.ts';

export const acceptanceSchema = revisionSchema.pick({ revision: true }).extend({ key: z.string().max(100) });

export const quoteRoutes = new Hono<ApiEnv>()
  .post(
    '/bulk-quote',
    body(quoteRequestSchema.extend({ id: idempotencyKey.optional() })),
    guardPublicForm,
    async (c) => {
      return c.json(await requestQuote(c.env.shop, c.req.valid('json')));
    },
  )
  .get('/quotes/:key', async (c) => {
    const { shop } = c.env;
    return c.json(buyersQuote(await quoteByKey(shop, c.req.param('key')), shop.today(), shop.settings));
  })
  .post('/quotes/accept', body(acceptanceSchema), guardPublicForm, async (c) => {
    const { shop } = c.env;
    requireStripe(shop.config);
    const purchase = await acceptedQuote(shop, c.req.valid('json'));
    const opened = await withBrowserCookie(c, (browserId) =>
      openCheckout(shop, { browserId, client: clientKeyOf(c) }, purchase),
    );
    return c.json(viewCheckout(shop, opened));
  });
