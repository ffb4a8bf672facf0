import { Hono, type Context } from 'hono';
import { routePath } from 'hono/route';
import { z } from 'zod';
import { addressSchema, partialAddressSchema } from '../../domain/customers/address.schema.ts';
import { phoneSchema, profileSchema } from '../../domain/customers/customer.schema.ts';
import { receiptOf } from '../../domain/orders/receipt.ts';
import { MAX_NOTE_LENGTH } from '../../domain/pricing/delivery.ts';
import { invalid, Refusal, type RefusalCode } from '../../domain/refusal.ts';
import { refuseEmptyBag } from '../bag/checks.ts';
import type { Press } from '../checkout/attempt.ts';
import { bagPurchase } from '../checkout/bag-purchase.ts';
import { confirmPayment, noSuchPayment } from '../checkout/confirm.ts';
import { openCheckout, type Shopper } from '../checkout/open.ts';
import { orderChanged, type Purchase } from '../checkout/purchase.ts';
import { acceptedQuote, type Acceptance } from '../checkout/quote-purchase.ts';
import { startPayment } from '../checkout/start-payment.ts';
import { tellOwnerTaxIsOff } from '../checkout/tax.ts';
import { previewTotals } from '../checkout/totals.ts';
import { noteCheckoutFailure, noteCheckoutSuccess } from '../health/signals.ts';
import { finishRestore } from '../recovery/reconcile.ts';
import { requireStripe } from '../platform/config.ts';
import { NOTHING_TO_PAY_PATTERN } from '../platform/direct-payments.ts';
import { PAYMENT_ID_PATTERN } from '../platform/payments.ts';
import { viewCheckout } from './checkout-view.ts';
import { clientKeyOf } from './http/client.ts';
import type { ApiEnv } from './http/env.ts';
import { body } from './http/parse.ts';
import { countAfterChecking, countAgainstLimit, type RateLimit } from './http/rate-limits.ts';
import { acceptanceSchema } from './wholesale.ts';

/** The id of a Stripe PaymentIntent, or the placeholder id of an attempt that costs nothing. */
const paymentIntentId = z
  .string()
  .refine(
    (id) => PAYMENT_ID_PATTERN.test(id) || NOTHING_TO_PAY_PATTERN.test(id),
    'must be the id of a payment',
  );

const destinationSchema = z.object({
  quote: acceptanceSchema.optional(),
  rate: z.string().max(40).optional(),
  address: partialAddressSchema.optional(),
});

// A client may also send `items` and `amount`. They are ignored: the server prices its own copy of the bag.
const pressSchema = destinationSchema.extend({
  ...profileSchema.partial().shape,
  address: addressSchema.optional(),
  addressConfirmed: z.boolean().optional(),
  phone: phoneSchema.optional(),
  note: z.string().trim().max(MAX_NOTE_LENGTH).optional(),
  seenTotal: z.int().nonnegative().optional(),
  seenDue: z.int().nonnegative().optional(),
  seenItems: z.array(z.object({ sku: z.string().max(200), quantity: z.int().positive() })).optional(),
});

function pressOf({ quote, seenTotal, seenDue, seenItems, ...given }: z.output<typeof pressSchema>): Press {
  const { email, name, phone = '', note = '' } = given;
  if (Object.keys(given).length === 0) return { buyer: null, seenTotal, seenDue, seenItems };
  if (!email || !name) throw invalid([[email ? 'name' : 'email', 'is required']]);
  return { buyer: { ...given, email, name, phone, note }, seenTotal, seenDue, seenItems };
}

/** Each route's rate limit is generous, because phones share IP addresses and the page retries by itself. */
function limitOf(c: Context<ApiEnv>): RateLimit {
  return { name: routePath(c), times: 100, minutes: 10 };
}

/** Reads the bag or quote that is being paid for, while the call is counted against its rate limit. */
async function readPurchase(c: Context<ApiEnv>, quote?: Acceptance): Promise<[Shopper, Purchase]> {
  const { shop } = c.env;
  const browserId = c.var.browserId ?? (quote ? orderChanged() : refuseEmptyBag());
  const client = clientKeyOf(c);
  requireStripe(shop.config);
  const [purchase] = await Promise.all([
    quote ? acceptedQuote(shop, quote) : bagPurchase(shop, browserId),
    countAgainstLimit(shop, limitOf(c), client),
  ]);
  return [{ browserId, client }, purchase];
}

/** The refusals that mean that the shop is failing, and not that it is busy or that the shopper must change something. */
const FAILURES: RefusalCode[] = [
  'unavailable',
  'not_configured',
  'tax_not_set_up',
  'damaged_data',
  'newer_data',
];

/**
 * Runs a step of checkout, and records any failure of the shop's own for the health check. After a backup is
 * restored, checkout is closed until the data has been reconciled with Stripe. If the step is refused for that
 * reason, this reconciles and runs the step again, so that the shopper need not wait for the scheduled job to do
 * it.
 */
async function watched<T>(c: Context<ApiEnv>, step: () => Promise<T>): Promise<T> {
  const { shop } = c.env;
  try {
    return await step();
  } catch (error) {
    const code = error instanceof Refusal ? error.code : null;
    if (code === 'restoring' && (await finishRestore(shop))) return step();
    if (code === 'tax_not_set_up') shop.defer('tax.alert', tellOwnerTaxIsOff(shop));
    if (code === null || FAILURES.includes(code))
      noteCheckoutFailure(
        shop,
        c.var.browserId ?? '',
        error instanceof Refusal ? error.message : 'Something went wrong.',
      );
    throw error;
  }
}

export const checkoutRoutes = new Hono<ApiEnv>()
  .post('/checkout', body(z.object({})), async (c) => {
    const { shop } = c.env;
    return c.json(
      viewCheckout(shop, await watched(c, async () => openCheckout(shop, ...(await readPurchase(c))))),
    );
  })
  .post('/checkout/totals', body(destinationSchema), async (c) => {
    const { quote, ...destination } = c.req.valid('json');
    const [, purchase] = await readPurchase(c, quote);
    return c.json({ totals: await watched(c, () => previewTotals(c.env.shop, purchase, destination)) });
  })
  .post('/create-payment-intent', body(pressSchema), async (c) => {
    const { shop } = c.env;
    const press = pressOf(c.req.valid('json'));
    const { attempt, ...opened } = await watched(c, async () =>
      startPayment(shop, ...(await readPurchase(c, c.req.valid('json').quote)), press),
    );
    if (opened.payment.kind === 'card') noteCheckoutSuccess(shop);
    return c.json({
      ...viewCheckout(shop, opened),
      totals: attempt.totals,
      clientSecret: opened.payment.clientSecret,
      paymentIntentId: opened.payment.id,
    });
  })
  .post('/checkout/confirm', body(z.object({ paymentIntentId })), async (c) => {
    const { shop } = c.env;
    const browserId = c.var.browserId ?? noSuchPayment();
    await countAfterChecking(shop, limitOf(c), clientKeyOf(c));
    const order = await confirmPayment(shop, browserId, c.req.valid('json').paymentIntentId);
    return c.json(receiptOf(order, shop.settings, shop.today()));
  });
