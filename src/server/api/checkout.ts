import { Hono } from 'hono';
import { z } from 'zod';
import { customerSchema } from '../../domain/customers/customer.schema.ts';
import { receiptOf } from '../../domain/orders/receipt.ts';
import { emptyBag } from '../bag/bag.ts';
import { bagPurchase } from '../checkout/bag-purchase.ts';
import { confirmPayment, noSuchPayment } from '../checkout/confirm.ts';
import { orderChanged, saveDetails } from '../checkout/details.ts';
import { openCheckout } from '../checkout/open.ts';
import { acceptedQuote } from '../checkout/quote-purchase.ts';
import { requireStripe } from '../platform/config.ts';
import { PAYMENT_ID_PATTERN } from '../platform/stripe.ts';
import { clientOf } from './http/client.ts';
import type { ApiEnv } from './http/env.ts';
import { paymentCall } from './http/guards.ts';
import { body } from './http/parse.ts';
import { payable } from './payable.ts';
import { receiveEvent } from './stripe-events.ts';
import { acceptanceSchema } from './wholesale.ts';

const paymentIntentId = z.string().regex(PAYMENT_ID_PATTERN, 'must be the id of a payment');

const details = customerSchema.extend({ paymentIntentId, quote: acceptanceSchema.optional() });

export const checkoutRoutes = new Hono<ApiEnv>()
  // A client may send `items` and `amount`. They are ignored: the server prices its own copy of the bag.
  .post('/create-payment-intent', body(z.object({})), paymentCall, async (c) => {
    const { shop } = c.env;
    const shopper = { browserId: c.var.browserId ?? emptyBag(), client: clientOf(c) };
    requireStripe(shop.config);
    const opened = await openCheckout(shop, shopper, () => bagPurchase(shop, shopper.browserId));
    return c.json(payable(shop, opened, opened.purchase.bag));
  })
  .put('/checkout/details', body(details), paymentCall, async (c) => {
    const { shop } = c.env;
    const { paymentIntentId, quote, ...customer } = c.req.valid('json');
    const browserId = c.var.browserId ?? orderChanged();
    const purchase = await (quote ? acceptedQuote(shop, quote) : bagPurchase(shop, browserId));
    const totals = await saveDetails(shop, purchase, paymentIntentId, { browserId, customer });
    return c.json({ saved: true, totals });
  })
  .post('/checkout/confirm', body(z.object({ paymentIntentId })), paymentCall, async (c) => {
    const { shop } = c.env;
    const order = await confirmPayment(
      shop,
      c.var.browserId ?? noSuchPayment(),
      c.req.valid('json').paymentIntentId,
    );
    return c.json(receiptOf(order, shop.settings, shop.today()));
  })
  .post('/stripe/webhook', async (c) => {
    const { shop } = c.env;
    const event = await shop.payments.readEvent(await c.req.text(), c.req.header('Stripe-Signature') ?? '');
    await receiveEvent(shop, event);
    return c.json({ received: true });
  });
