import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { addressSchema } from '../../domain/customers/address.schema.ts';
import { phoneSchema, profileSchema } from '../../domain/customers/customer.schema.ts';
import { receiptOf } from '../../domain/orders/receipt.ts';
import { MAX_NOTE_LENGTH } from '../../domain/pricing/delivery.ts';
import { refuseEmptyBag } from '../bag/bag.ts';
import { bagPurchase } from '../checkout/bag-purchase.ts';
import { confirmPayment, noSuchPayment } from '../checkout/confirm.ts';
import { orderChanged, previewTotals, saveDetails } from '../checkout/details.ts';
import { openCheckout } from '../checkout/open.ts';
import type { Purchase } from '../checkout/purchase.ts';
import { acceptedQuote, type Acceptance } from '../checkout/quote-purchase.ts';
import { requireStripe } from '../platform/config.ts';
import { NOTHING_TO_PAY_PATTERN } from '../platform/direct-payments.ts';
import { PAYMENT_ID_PATTERN } from '../platform/stripe.ts';
import { clientKeyOf } from './http/client.ts';
import type { ApiEnv } from './http/env.ts';
import { limitPaymentCalls } from './http/guards.ts';
import { body } from './http/parse.ts';
import { payable } from './payable.ts';
import { acceptanceSchema } from './wholesale.ts';

/** The id of a Stripe PaymentIntent, or the placeholder id of a checkout that costs nothing. */
const paymentIntentId = z
  .string()
  .refine(
    (id) => PAYMENT_ID_PATTERN.test(id) || NOTHING_TO_PAY_PATTERN.test(id),
    'must be the id of a payment',
  );
const destination = z.object({
  paymentIntentId,
  quote: acceptanceSchema.optional(),
  rate: z.string().max(40).optional(),
  address: addressSchema.optional(),
});
const details = destination.extend({
  ...profileSchema.shape,
  phone: phoneSchema.default(''),
  note: z.string().trim().max(MAX_NOTE_LENGTH).default(''),
});

function purchaseOf(c: Context<ApiEnv>, quote: Acceptance | undefined): Promise<Purchase> {
  const browserId = c.var.browserId ?? orderChanged();
  return quote ? acceptedQuote(c.env.shop, quote) : bagPurchase(c.env.shop, browserId);
}

export const checkoutRoutes = new Hono<ApiEnv>()
  // A client may send `items` and `amount`. They are ignored: the server prices its own copy of the bag.
  .post('/create-payment-intent', body(z.object({})), limitPaymentCalls, async (c) => {
    const { shop } = c.env;
    const shopper = { browserId: c.var.browserId ?? refuseEmptyBag(), client: clientKeyOf(c) };
    requireStripe(shop.config);
    const opened = await openCheckout(shop, shopper, () => bagPurchase(shop, shopper.browserId));
    return c.json(payable(shop, opened, opened.purchase.bag));
  })
  .post('/checkout/totals', body(destination), limitPaymentCalls, async (c) => {
    const { paymentIntentId, quote, ...where } = c.req.valid('json');
    return c.json({
      totals: await previewTotals(c.env.shop, await purchaseOf(c, quote), paymentIntentId, where),
    });
  })
  .put('/checkout/details', body(details), limitPaymentCalls, async (c) => {
    const { paymentIntentId, quote, ...given } = c.req.valid('json');
    const browserId = c.var.browserId ?? orderChanged();
    const { totals, payment } = await saveDetails(c.env.shop, await purchaseOf(c, quote), paymentIntentId, {
      ...given,
      browserId,
    });
    return c.json({
      totals,
      paymentIntentId: payment?.id ?? paymentIntentId,
      clientSecret: payment?.clientSecret,
    });
  })
  .post('/checkout/confirm', body(z.object({ paymentIntentId })), limitPaymentCalls, async (c) => {
    const { shop } = c.env;
    const order = await confirmPayment(
      shop,
      c.var.browserId ?? noSuchPayment(),
      c.req.valid('json').paymentIntentId,
    );
    return c.json(receiptOf(order, shop.settings, shop.today()));
  });
