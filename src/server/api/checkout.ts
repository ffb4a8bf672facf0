import { Hono } from 'hono';
import { z } from 'zod';
import { customerSchema } from '../../domain/contact-details.schema.ts';
import { receiptOf } from '../../domain/order.ts';
import { confirmPayment, noSuchPayment } from '../checkout/confirm.ts';
import { bagChanged, saveDetails } from '../checkout/details.ts';
import { receiveEvent } from '../checkout/events.ts';
import { emptyBag, openCheckout } from '../checkout/open.ts';
import { ordersOf } from '../orders/orders.ts';
import { requireStripe } from '../platform/config.ts';
import { PAYMENT_ID_PATTERN } from '../platform/stripe.ts';
import { clientOf } from './client.ts';
import type { ApiEnv } from './env.ts';
import { paymentCall } from './guards.ts';
import { body } from './parse.ts';

const paymentIntentId = z.string().regex(PAYMENT_ID_PATTERN, 'must be the id of a payment');

export const checkoutRoutes = new Hono<ApiEnv>()
  // A client may send `items` and `amount`. They are ignored: the server prices its own copy of the bag.
  .post('/create-payment-intent', body(z.object({})), paymentCall, async (c) => {
    const { shop } = c.env;
    const shopper = { browserId: c.var.browserId ?? emptyBag(), client: clientOf(c) };
    const { checkout, payment, bag } = await openCheckout(shop, shopper);
    return c.json({
      clientSecret: payment.clientSecret,
      paymentIntentId: payment.id,
      publishableKey: requireStripe(shop.config).publishableKey,
      items: bag.items,
      withdrawn: bag.withdrawn,
      totals: checkout.totals,
      // Not a time of day, because the browser's clock may be wrong.
      holdSecondsLeft: Math.max(0, Math.round((checkout.expiresAt - shop.now()) / 1000)),
      sendsMail: Boolean(shop.config.smtpUrl),
    });
  })
  .put('/checkout/details', body(customerSchema.extend({ paymentIntentId })), async (c) => {
    const { paymentIntentId, ...customer } = c.req.valid('json');
    await saveDetails(c.env.shop, c.var.browserId ?? bagChanged(), paymentIntentId, customer);
    return c.json({ saved: true });
  })
  .post('/checkout/confirm', body(z.object({ paymentIntentId })), paymentCall, async (c) => {
    const { shop } = c.env;
    const order = await confirmPayment(
      shop,
      c.var.browserId ?? noSuchPayment(),
      c.req.valid('json').paymentIntentId,
    );
    return c.json(receiptOf(order, shop.settings));
  })
  .post('/stripe/webhook', async (c) => {
    const { shop } = c.env;
    const event = await shop.payments.readEvent(await c.req.text(), c.req.header('Stripe-Signature') ?? '');
    await receiveEvent(shop, event);
    return c.json({ received: true });
  })
  .get('/orders', async (c) => {
    const { shop } = c.env;
    const orders = c.var.browserId ? await ordersOf(shop, c.var.browserId) : [];
    return c.json(orders.map((order) => receiptOf(order, shop.settings)));
  });
