import type Stripe from 'stripe';
import { Refusal } from '../../domain/refusal.ts';
import { logFailure } from './log.ts';

/** The events that the webhook endpoint must send. */
export const WEBHOOK_EVENTS = [
  'payment_intent.succeeded',
  'payment_intent.payment_failed',
  'refund.created',
  'refund.updated',
  'refund.failed',
  'charge.refunded',
  'charge.dispute.created',
  'charge.dispute.updated',
  'charge.dispute.closed',
];

/** All that the shop takes from a webhook: what kind of thing happened, and to which payment. */
export interface PaymentEvent {
  id: string;
  type: string;
  /** The id of the PaymentIntent that the event is about, if any. Finding it may take a call to Stripe. */
  paymentId(): Promise<string | null>;
}

/**
 * A webhook's body. Stripe's snapshot events carry the object in `data`, and its thin events only name the
 * object in `related_object`.
 */
interface SentEvent {
  id: string;
  type: string;
  data?: { object?: Subject };
  related_object?: Subject;
}

interface Subject {
  id: string;
  payment_intent?: string | { id: string } | null;
}

export async function readPaymentEvent(
  stripe: Stripe,
  text: string,
  signature: string,
  secret: string,
): Promise<PaymentEvent> {
  const { webhooks } = stripe;
  const isSigned = await webhooks.signature
    ?.verifyHeaderAsync(text, signature, secret, webhooks.DEFAULT_TOLERANCE)
    .catch(() => false);
  if (!isSigned) {
    const refusal = new Refusal('invalid_signature', 'This event does not carry a valid Stripe signature.');
    // Logged because this is the only sign of a wrong STRIPE_WEBHOOK_SECRET.
    logFailure('webhook.signature', refusal);
    throw refusal;
  }
  const { id, type: sentType, data, related_object }: SentEvent = JSON.parse(text);
  const type = sentType.replace(/^v1\./, '');
  return {
    id,
    type,
    async paymentId() {
      if (type.startsWith('payment_intent.')) return (data?.object ?? related_object)?.id ?? null;
      const subject = data?.object ?? (related_object && (await retrieve(stripe, type, related_object.id)));
      return typeof subject?.payment_intent === 'string' ? subject.payment_intent : null;
    },
  };
}

function retrieve({ refunds, disputes, charges }: Stripe, type: string, id: string): Promise<Subject> {
  if (type.startsWith('refund.')) return refunds.retrieve(id);
  return type.startsWith('charge.dispute.') ? disputes.retrieve(id) : charges.retrieve(id);
}
