import type { Account } from './account.ts';
import { type Confirmation, confirmIntent, type Intent, present } from './intents.ts';
import { openDispute } from './refunds.ts';

/**
 * Confirms a payment as Stripe.js would. `announced` settles when the shop has answered `copies` copies of
 * the webhook event.
 */
export function pay(
  account: Account,
  confirmation: Confirmation,
  copies: number,
): { intent: Intent; announced: Promise<void> } {
  const intent = confirmIntent(account.intents, confirmation, account.now());
  const reached = (['succeeded', 'processing'] as const).find((status) => status === intent.status);
  const outcome = reached ?? (intent.last_payment_error ? 'payment_failed' : 'requires_action');
  const type = `payment_intent.${outcome}` as const;
  const announced = account.webhooks.send(type, present(intent), copies);
  const later = intent.latest_charge?.later;
  const isDisputed = later === 'disputed' || later === 'inquiry';
  return {
    intent,
    announced: isDisputed
      ? announced.then(() => openDispute(account, intent.id, later === 'inquiry'))
      : announced,
  };
}
