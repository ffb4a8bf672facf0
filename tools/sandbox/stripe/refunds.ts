import { z } from 'zod';
import type { Account, Dispute, Refund } from './account.ts';
import { missing, StripeFault } from './errors.ts';
import { findIntent, stripeId } from './intents.ts';

export const newRefundSchema = z.strictObject({
  payment_intent: z.string(),
  amount: z.coerce.number().int().min(1).optional(),
  metadata: z.record(z.string(), z.string()).default({}),
});

const DISPUTE_FEE = 1500;

const BECOMES = {
  refund_pending: 'succeeded',
  refund_fails: 'failed',
  disputed: null,
  inquiry: null,
} as const;

export function createRefund(account: Account, params: z.infer<typeof newRefundSchema>): Refund {
  const { payment_intent, metadata } = params;
  const charge = findIntent(account.intents, payment_intent).latest_charge;
  if (!charge) throw new StripeFault(400, 'This PaymentIntent has no successful charge to refund.');
  if (
    account.disputes
      .all()
      .some(
        (dispute) =>
          dispute.payment_intent === payment_intent && !presentDispute(dispute).is_charge_refundable,
      )
  ) {
    throw new StripeFault(400, 'This charge has been charged back.', { code: 'charge_disputed' });
  }
  const left = charge.amount - charge.amount_refunded;
  const amount = params.amount ?? left;
  if (left === 0)
    throw new StripeFault(400, 'This charge has already been refunded.', { code: 'charge_already_refunded' });
  if (amount > left)
    throw new StripeFault(400, 'The refund is greater than the unrefunded amount of the charge.');

  const status = charge.later === 'refund_pending' ? 'pending' : 'succeeded';
  const becomes = (charge.later && BECOMES[charge.later]) ?? null;
  countRefunded(account, payment_intent, amount);
  const refund = account.refunds.save({
    id: stripeId('re'),
    object: 'refund',
    created: Math.floor(account.now() / 1000),
    payment_intent,
    amount,
    metadata,
    status,
    becomes,
  });
  void account.webhooks.send('refund.created', refund);
  return refund;
}

/**
 * Moves refunds to their final status, as Stripe would after a delay. Pending refunds succeed, and refunds to
 * the test card for failing refunds are marked as failed.
 */
export async function settleRefunds(account: Account): Promise<void> {
  for (const { becomes, ...refund } of account.refunds.all()) {
    if (!becomes) continue;
    if (becomes === 'failed') countRefunded(account, refund.payment_intent, -refund.amount);
    const settled = account.refunds.save({ ...refund, status: becomes, becomes: null });
    await account.webhooks.send(becomes === 'failed' ? 'refund.failed' : 'refund.updated', settled);
  }
}

export function openDispute(account: Account, payment_intent: string, isInquiry = false): Promise<void> {
  const created = Math.floor(account.now() / 1000);
  const evidence_details = { due_by: created + 14 * 24 * 3600, has_evidence: false, submission_count: 0 };
  const dispute = account.disputes.save({
    id: stripeId('dp'),
    object: 'dispute',
    status: isInquiry ? 'warning_needs_response' : 'needs_response',
    payment_intent,
    created,
    livemode: false,
    amount: findIntent(account.intents, payment_intent).amount,
    reason: 'product_not_received',
    evidence: {},
    evidence_details,
  });
  return account.webhooks.send('charge.dispute.created', dispute);
}

/**
 * Changes a dispute's status. "needs_response" turns an inquiry into a chargeback, and any other status
 * closes it. `amount` makes it a dispute of only part of the payment.
 */
export function moveDispute(
  account: Account,
  paymentId: string,
  status: Dispute['status'],
  amount?: number,
): Promise<void> {
  const dispute =
    account.disputes.all().find(({ payment_intent }) => payment_intent === paymentId) ??
    missing('dispute', paymentId);
  const type = status === 'needs_response' ? 'charge.dispute.updated' : 'charge.dispute.closed';
  return account.webhooks.send(
    type,
    account.disputes.save({
      ...dispute,
      status,
      amount: amount ?? dispute.amount,
      closed: Math.floor(account.now() / 1000),
    }),
  );
}

export const evidenceSchema = z.strictObject({
  evidence: z.record(z.string(), z.string().max(20_000)),
  submit: z.stringbool().default(true),
});

/** As at Stripe, the evidence goes to the bank unless the caller says not to submit it. */
export function addEvidence(
  { disputes }: Account,
  id: string,
  { evidence, submit }: z.infer<typeof evidenceSchema>,
): Dispute {
  const dispute = disputes.get(id) ?? missing('dispute', id);
  return disputes.save({
    ...dispute,
    status: submit ? 'under_review' : dispute.status,
    evidence: { ...dispute.evidence, ...evidence },
    evidence_details: { ...dispute.evidence_details, has_evidence: true, submission_count: Number(submit) },
  });
}

export function presentDispute(
  dispute: Dispute,
): Dispute & { is_charge_refundable: boolean; balance_transactions: object[] } {
  // The defaults are for disputes saved by an earlier release of the sandbox, which have no amount or reason.
  const { amount = 0, reason = 'general' }: Partial<Dispute> = dispute;
  // Stripe takes the amount and a fee as a chargeback begins, and gives the amount back if it is won.
  const taken = { created: dispute.created, amount: -amount, fee: DISPUTE_FEE };
  const givenBack =
    dispute.status === 'won' ? [{ created: dispute.closed ?? dispute.created, amount, fee: 0 }] : [];
  const balance_transactions =
    /^(warning_|prevented)/.test(dispute.status) || !amount ? [] : [taken, ...givenBack];
  return {
    ...dispute,
    amount,
    reason,
    balance_transactions,
    is_charge_refundable: /^(won|warning_)/.test(dispute.status),
  };
}

function countRefunded({ intents }: Account, paymentId: string, amount: number): void {
  const intent = findIntent(intents, paymentId);
  const charge = intent.latest_charge;
  if (charge)
    intents.save({
      ...intent,
      latest_charge: { ...charge, amount_refunded: charge.amount_refunded + amount },
    });
}
