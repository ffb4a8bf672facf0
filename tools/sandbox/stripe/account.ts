import { join } from 'node:path';
import type Stripe from 'stripe';
import { type Journal, openJournal } from '../journal.ts';
import { StripeFault } from './errors.ts';
import type { Intent } from './intents.ts';
import type { Calculation } from './tax.ts';
import type { Webhooks } from './webhooks.ts';

export interface TaxLine {
  id: string;
  reference: string;
  amount: number;
  amount_tax: number;
}

/** A sale or a reversal in Stripe's tax reports. Its shipping is the last of its lines. */
export interface TaxTransaction {
  id: string;
  reference: string;
  /** For a sale, its own id. For a reversal, the id of the original sale. */
  saleId: string;
  lines: TaxLine[];
}

export interface Refund extends Pick<Stripe.Refund, 'id' | 'object' | 'amount' | 'metadata' | 'created'> {
  payment_intent: string;
  status: 'pending' | 'succeeded' | 'failed';
  /** The status that the refund will later change to, which depends on the test card. Null if it is final. */
  becomes: Refund['status'] | null;
}

export interface Dispute extends Pick<
  Stripe.Dispute,
  'id' | 'object' | 'status' | 'amount' | 'reason' | 'created' | 'livemode'
> {
  payment_intent: string;
  /** When the dispute was closed. */
  closed?: number;
  evidence: Record<string, string>;
  evidence_details: { due_by: number; has_evidence: boolean; submission_count: number };
}

/** A stand-in for one Stripe account. */
export interface Account {
  intents: Journal<Intent>;
  refunds: Journal<Refund>;
  disputes: Journal<Dispute>;
  /** The first reply to each idempotency key. */
  replies: Journal<{ id: string; request: string; reply: object; status?: StripeFault['status'] }>;
  taxCalculations: Journal<Calculation>;
  taxTransactions: Journal<TaxTransaction>;
  webhooks: Webhooks;
  /** What an owner sets up in Stripe's dashboard. */
  setup: { webhookUrl: string; events: string[]; isTaxActive: boolean; walletDomains: string[] };
  now(): number;
}

export function openAccount(folder: string, webhooks: Webhooks): Account {
  const walletDomains = [new URL(webhooks.url).hostname];
  return {
    intents: openJournal(join(folder, 'intents.jsonl')),
    refunds: openJournal(join(folder, 'refunds.jsonl')),
    disputes: openJournal(join(folder, 'disputes.jsonl')),
    replies: openJournal(join(folder, 'replies.jsonl')),
    taxCalculations: openJournal(join(folder, 'tax-calculations.jsonl')),
    taxTransactions: openJournal(join(folder, 'tax-transactions.jsonl')),
    webhooks,
    setup: { webhookUrl: webhooks.url, events: ['*'], isTaxActive: true, walletDomains },
    now: () => Date.now(),
  };
}
