// Detects problems from the times and failures already stored in the `Health` record, without testing any service.
import { formatMoment, HOUR, MINUTE } from '../dates.ts';
import type { Health } from './health.stored.ts';
import type { Findings } from './problems.ts';

/** The scheduled housekeeping function runs every five minutes, so this long a gap means three missed runs. */
export const HOUSEKEEPING_LATE_AFTER = 20 * MINUTE;
const NIGHTLY_LATE_AFTER = 2 * HOUR;
const WEBHOOK_LATE_AFTER = 15 * MINUTE;
/** After this many failed checkouts in a row, or sales with no webhook, the fault is taken to be the shop's. */
export const IN_A_ROW = 3;
/** With no success to clear them, failed checkouts stop counting after this long. */
const FAILURES_COUNT_FOR = 6 * HOUR;

interface Context {
  now: number;
  timeZone: string;
  /** False in a deploy preview, where Netlify runs no scheduled function. */
  hasHousekeeping: boolean;
}

export function symptomsOf(health: Health, { now, timeZone, hasHousekeeping }: Context): Findings {
  const when = (at: number): string => formatMoment(at, timeZone);
  const ifLate = (since: number | null, limit: number, detail: (time: string) => string): string | null =>
    since !== null && now - since >= limit ? detail(when(since)) : null;
  const failures = health.failedCheckouts.filter(({ at }) => now - at < FAILURES_COUNT_FOR);

  return {
    checkouts_failing:
      failures.length >= IN_A_ROW
        ? `The last ${IN_A_ROW} shoppers could not pay. The latest was told: "${failures.at(-1)?.message}"`
        : null,
    webhooks_failing: webhookSymptom(health, now, when),
    housekeeping_stopped: ifLate(
      hasHousekeeping ? (health.housekeepingAt ?? health.startedAt) : null,
      HOUSEKEEPING_LATE_AFTER,
      (time) =>
        `It has not run since ${time}, so missed orders, unsent mail and backups wait. See the housekeeping function's log in Netlify.`,
    ),
    backup_late: ifLate(
      health.backupDueSince,
      NIGHTLY_LATE_AFTER,
      (time) => `The one due at ${time} has not been made. See the recovery function's log in Netlify.`,
    ),
    reconciliation_late: ifLate(
      health.reconciliationDueSince,
      NIGHTLY_LATE_AFTER,
      (time) => `The one due at ${time} has not finished. See the recovery function's log in Netlify.`,
    ),
  };
}

/**
 * Describes what is wrong with Stripe's webhooks, or returns null. Anybody can send a badly signed webhook, so
 * signature failures count only if there are also real sales for which no valid webhook arrived.
 */
function webhookSymptom(
  { unannouncedSales, webhookRefusedAt }: Health,
  now: number,
  when: (at: number) => string,
): string | null {
  const [first] = unannouncedSales;
  if (first === undefined) return null;
  const areRefused = webhookRefusedAt !== null && webhookRefusedAt >= first - 2 * MINUTE;
  const isCertain = now - first >= WEBHOOK_LATE_AFTER || (areRefused && unannouncedSales.length >= IN_A_ROW);
  if (!isCertain) return null;
  return areRefused
    ? `Since ${when(first)} they have been refused for their signature. Set STRIPE_WEBHOOK_SECRET to the endpoint's signing secret, and deploy again.`
    : `None has come for the payments since ${when(first)}. Check the webhook endpoint in Stripe.`;
}
