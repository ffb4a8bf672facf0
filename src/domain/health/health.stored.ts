import { z } from 'zod';

const storedProblem = z.strictObject({
  code: z.enum([
    'storage_down',
    'storage_refuses_writes',
    'data_damaged',
    'records_damaged',
    'restoring',
    'restore_stuck',
    'payments_not_set_up',
    'stripe_key_refused',
    'checkouts_failing',
    'webhooks_failing',
    'housekeeping_stopped',
    'mail_failing',
    'build_failing',
    'backup_late',
    'reconciliation_late',
  ]),
  since: z.number(),
  /** What is wrong and what to do, for the owner. */
  detail: z.string(),
});

/** What the shop has noticed about its own working. */
export const storedHealth = z.strictObject({
  /** When this document was first written. */
  startedAt: z.number(),
  housekeepingAt: z.number().nullable(),
  /** When the nightly backup and reconciliation were last scheduled. */
  nightlyAt: z.number().nullable(),
  /** Since when each of those has been waiting to succeed. Null once it has. */
  backupDueSince: z.number().nullable(),
  reconciliationDueSince: z.number().nullable(),
  /** When the last complete reconciliation with Stripe began. */
  reconciledAt: z.number().nullable(),
  stripeKeyCheckedAt: z.number().nullable(),
  /** The latest checkouts that failed through no fault of the shopper's, one for each browser. A success clears it. */
  failedCheckouts: z.array(z.strictObject({ browserId: z.string(), at: z.number(), message: z.string() })),
  /** When Stripe last announced a payment, and when a webhook was last refused for its signature. */
  webhookAt: z.number().nullable(),
  webhookRefusedAt: z.number().nullable(),
  /** When the first few card sales were made that no webhook has followed. */
  unannouncedSales: z.array(z.number()),
  /** The keys of documents that were found damaged or missing. */
  unreadable: z.array(z.string()),
  problems: z.array(storedProblem),
  /** The e-mails about problems that have yet to be put in the outbox. */
  alerts: z.array(storedProblem.extend({ hasEnded: z.boolean() })),
  /** The latest backup or restore that an owner asked for, once it has ended. `job` is its job's subject. */
  lastAsked: z.strictObject({ job: z.string(), at: z.number(), outcome: z.array(z.string()) }).nullable(),
});

export type Health = z.infer<typeof storedHealth>;
export type Problem = z.infer<typeof storedProblem>;
export type ProblemCode = Problem['code'];
