import type { Account } from './account.ts';
import { type Confirmation, confirmIntent, type Intent, present } from './intents.ts';
import { openDispute } from './refunds.ts';

/** Confirms as Stripe.js would. `announced` settles when `copies` of the event have been answered. */
export function pay(
  account: Account,
  confirmation: Confirmation,
  copies: number,
): { intent: Intent; announced: Promise<void> } {
  const intent = confirmIntent(account.intents, confirmation);
  const outcome = intent.last_payment_error ? 'payment_failed' : 'requires_action';
  const type = `payment_intent.${intent.status === 'succeeded' ? 'succeeded' : outcome}` as const;
  const announced = account.webhooks.send(type, present(intent), copies);
  const isDisputed = intent.latest_charge?.later === 'disputed';
  return {
    intent,
    announced: isDisputed ? announced.then(() => openDispute(account, intent.id)) : announced,
  };
}
