import type { Health, Problem, ProblemCode } from './health.stored.ts';

/** Each problem's title, and whether it stops the shop from selling or from recording sales. */
export const PROBLEMS: Record<ProblemCode, { title: string; stopsSales: boolean }> = {
  storage_down: { title: 'Storage is not answering', stopsSales: true },
  storage_refuses_writes: { title: 'Storage refuses to save', stopsSales: true },
  data_damaged: { title: 'Data that the shop needs cannot be read', stopsSales: true },
  records_damaged: { title: 'Some records cannot be read', stopsSales: false },
  restoring: { title: 'Checkout is closed for a restore', stopsSales: true },
  restore_stuck: { title: 'A restore has not finished', stopsSales: true },
  payments_not_set_up: { title: 'Payments are not set up', stopsSales: true },
  stripe_key_refused: { title: "Stripe refuses the shop's key", stopsSales: true },
  checkouts_failing: { title: 'Checkouts keep failing', stopsSales: true },
  webhooks_failing: { title: "Stripe's webhooks are not getting through", stopsSales: true },
  housekeeping_stopped: { title: 'Housekeeping has stopped', stopsSales: true },
  mail_failing: { title: 'E-mail is not going out', stopsSales: false },
  build_failing: { title: 'The site is not being rebuilt', stopsSales: false },
  backup_late: { title: 'The backup is late', stopsSales: false },
  reconciliation_late: { title: 'The daily check against Stripe is late', stopsSales: false },
};

/** Problems that send no e-mail, because the owner has just caused them or is still setting the shop up. */
const NOT_MAILED: ProblemCode[] = ['restoring', 'payments_not_set_up'];

/**
 * The results of health checks, by problem code: a description of what is wrong, or null if the check passed. A
 * problem that was not checked is left out.
 */
export type Findings = Partial<Record<ProblemCode, string | null>>;

export function newHealth(startedAt: number): Health {
  return {
    startedAt,
    housekeepingAt: null,
    nightlyAt: null,
    backupDueSince: null,
    reconciliationDueSince: null,
    reconciledAt: null,
    stripeKeyCheckedAt: null,
    failedCheckouts: [],
    webhookAt: null,
    webhookRefusedAt: null,
    unannouncedSales: [],
    unreadable: [],
    problems: [],
    alerts: [],
    lastAsked: null,
  };
}

/** Opens and closes problems as `findings` say, and queues one alert for each that begins or ends. */
export function withFindings(health: Health, findings: Findings, now: number): Health {
  const problems = (Object.keys(PROBLEMS) as ProblemCode[]).flatMap((code): Problem[] => {
    const open = findProblem(health.problems, code);
    const detail = findings[code] === undefined ? open?.detail : findings[code];
    return detail ? [{ code, since: open?.since ?? now, detail }] : [];
  });
  const onlyIn = (these: Problem[], others: Problem[]): Problem[] =>
    these.filter(({ code }) => !findProblem(others, code) && !NOT_MAILED.includes(code));
  const alerts = [
    ...health.alerts,
    ...onlyIn(problems, health.problems).map((problem) => ({ ...problem, hasEnded: false })),
    ...onlyIn(health.problems, problems).map((problem) => ({ ...problem, hasEnded: true })),
  ];
  return { ...health, problems, alerts };
}

export function findProblem(problems: readonly Problem[], code: ProblemCode): Problem | undefined {
  return problems.find((problem) => problem.code === code);
}
