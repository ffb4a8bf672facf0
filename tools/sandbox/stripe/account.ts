import { join } from 'node:path';
import { type Journal, openJournal } from '../journal.ts';
import { type Confirmation, confirmIntent, type Intent, present } from './intents.ts';
import { type Dispute, openDispute, type Refund } from './refunds.ts';
import type { Webhooks } from './webhooks.ts';

/** A stand-in for one Stripe account. */
export interface Account {
  intents: Journal<Intent>;
  refunds: Journal<Refund>;
  disputes: Journal<Dispute>;
  /** The first reply to each idempotency key. */
  replies: Journal<{ id: string; request: string; reply: object }>;
  webhooks: Webhooks;
}

export function openAccount(folder: string, webhooks: Webhooks): Account {
  return {
    intents: openJournal(join(folder, 'intents.jsonl')),
    refunds: openJournal(join(folder, 'refunds.jsonl')),
    disputes: openJournal(join(folder, 'disputes.jsonl')),
    replies: openJournal(join(folder, 'replies.jsonl')),
    webhooks,
  };
}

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
