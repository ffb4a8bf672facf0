import { Hono } from 'hono';
import { Refusal } from '../../domain/refusal.ts';
import { countDecline } from '../checkout/declines.ts';
import { finalize, finalizeAnnounced } from '../checkout/finalize.ts';
import { syncOrderWithStripe } from '../fulfilment/stripe-sync.ts';
import { notePaymentWebhook, noteRefusedWebhook } from '../health/signals.ts';
import { WEBHOOK_EVENTS, type PaymentEvent } from '../platform/payment-event.ts';
import type { Shop } from '../shop.ts';
import type { ApiEnv } from './http/env.ts';

export const webhookRoutes = new Hono<ApiEnv>().post('/stripe/webhook', async (c) => {
  const { shop } = c.env;
  const event = await shop.payments
    .readEvent(await c.req.text(), c.req.header('Stripe-Signature') ?? '')
    .catch((error: unknown) => {
      if (error instanceof Refusal && error.code === 'invalid_signature') noteRefusedWebhook(shop);
      throw error;
    });
  await receiveEvent(shop, event);
  return c.json({ received: true });
});

/**
 * Handles a Stripe webhook event. Events can repeat and arrive in any order, so an event is used only to
 * learn which payment to fetch again from Stripe.
 */
async function receiveEvent(shop: Shop, event: PaymentEvent): Promise<void> {
  if (!WEBHOOK_EVENTS.includes(event.type)) return;
  if (event.type === 'payment_intent.succeeded') notePaymentWebhook(shop);
  const id = await event.paymentId();
  const payment = id && (await shop.payments.get(id));
  if (!payment) return;

  if (event.type === 'payment_intent.succeeded') return finalizeAnnounced(shop, payment);
  if (event.type === 'payment_intent.payment_failed') return countDecline(shop, payment, event.id);
  // The remaining event types are about refunds and disputes. They can arrive before `payment_intent.succeeded`,
  // so `finalize` creates the order if it does not exist yet.
  const order = await finalize(shop, payment);
  if (order) await syncOrderWithStripe(shop, order);
}
