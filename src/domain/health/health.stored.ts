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

/** The shop's self-monitoring record: when its background tasks ran, recent failures, and open problems. */
export const storedHealth = z.strictObject({
  /** When this document was first written. */
  startedAt: z.number(),
  housekeepingAt: z.number().nullable(),
  /** When the nightly backup and reconciliation were last scheduled. */
  nightlyAt: z.number().nullable(),
  /** When the pending backup, and the pending reconciliation, became due. Each is null once its task has succeeded. */
  backupDueSince: z.number().nullable(),
  reconciliationDueSince: z.number().nullable(),
  /** When the last complete reconciliation with Stripe began. */
  reconciledAt: z.number().nullable(),
  stripeKeyCheckedAt: z.number().nullable(),
  /** The latest checkouts that failed through no fault of the shopper's, one for each browser. A success clears it. */
  failedCheckouts: z.array(z.strictObject({ browserId: z.string(), at: z.number(), message: z.string() })),
  /** When Stripe's last webhook about a payment arrived, and when a webhook was last refused for a bad signature. */
  webhookAt: z.number().nullable(),
  webhookRefusedAt: z.number().nullable(),
  /** The times of the first few card sales since the last payment webhook, used to detect missing webhooks. */
  unannouncedSales: z.array(z.number()),
  /** The keys of documents that were found damaged or missing. */
  unreadable: z.array(z.string()),
  problems: z.array(storedProblem),
  /** The e-mails about problems that have yet to be put in the outbox. */
  alerts: z.array(storedProblem.extend({ hasEnded: z.boolean() })),
  /**
   * The result of the latest finished backup or restore that an owner asked for. `job` identifies the background
   * job that did the work (it is that job's `subject`), so that a retry of the job does not repeat the work.
   */
  lastAsked: z.strictObject({ job: z.string(), at: z.number(), outcome: z.array(z.string()) }).nullable(),
});

export type Health = z.infer<typeof storedHealth>;
export type Problem = z.infer<typeof storedProblem>;
export type ProblemCode = Problem['code'];
