import { join } from 'node:path';
import { type Journal, openJournal } from '../journal.ts';
import { type Confirmation, confirmIntent, type Intent, present } from './intents.ts';
import type { Webhooks } from './webhooks.ts';

/** A stand-in for one Stripe account. */
export interface Account {
  intents: Journal<Intent>;
  /** The first reply to each idempotency key. */
  replies: Journal<{ id: string; request: string; reply: object }>;
  webhooks: Webhooks;
}

export function openAccount(folder: string, webhooks: Webhooks): Account {
  return {
    intents: openJournal(join(folder, 'intents.jsonl')),
    replies: openJournal(join(folder, 'replies.jsonl')),
    webhooks,
  };
}

/** Confirms as Stripe.js would. `announced` settles when `copies` of the event have been answered. */
export function pay(
  { intents, webhooks }: Account,
  confirmation: Confirmation,
  copies: number,
): { intent: Intent; announced: Promise<void> } {
  const intent = confirmIntent(intents, confirmation);
  const outcome = intent.last_payment_error ? 'payment_failed' : 'requires_action';
  const type = `payment_intent.${intent.status === 'succeeded' ? 'succeeded' : outcome}` as const;
  return { intent, announced: webhooks.send(type, present(intent), copies) };
}
