// Lets ordinary requests record successes and failures in the health document, which the health checks read. Each
// note is made after the response, and is written only if it changes the document, so heavy traffic adds reads but
// hardly any writes.
import { MINUTE } from '../../domain/dates.ts';
import type { Health } from '../../domain/health/health.stored.ts';
import { findProblem } from '../../domain/health/problems.ts';
import { HOUSEKEEPING_LATE_AFTER, IN_A_ROW } from '../../domain/health/symptoms.ts';
import type { Shop } from '../shop.ts';
import { updateHealth } from '../storage/health-record.ts';
import { checkHealth } from './check.ts';

/** Records that a shopper could not check out or pay, through no fault of their own. */
export function noteCheckoutFailure(shop: Shop, browserId: string, message: string): void {
  const failure = { browserId, at: shop.now(), message };
  const noted = updateHealth(shop, ({ failedCheckouts, problems }) => {
    if (findProblem(problems, 'checkouts_failing') && shop.now() - (failedCheckouts.at(-1)?.at ?? 0) < MINUTE)
      return {};
    return {
      failedCheckouts: [...failedCheckouts.filter((each) => each.browserId !== browserId), failure].slice(
        -IN_A_ROW,
      ),
    };
  });
  shop.defer(
    'health.note',
    noted.then(() => checkHealth(shop, 'monitor')),
  );
}

/** Records that a Stripe payment was started for a shopper, which ends any run of failed checkouts. */
export function noteCheckoutSuccess(shop: Shop): void {
  note(
    shop,
    () => ({ failedCheckouts: [] }),
    ({ problems }) => Boolean(findProblem(problems, 'checkouts_failing')),
  );
}

/**
 * Records a card sale as still awaiting its Stripe webhook, unless a payment webhook arrived in the last two
 * minutes. Several such sales in a row suggest that webhooks are failing.
 */
export function noteCardSale(shop: Shop): void {
  const now = shop.now();
  note(
    shop,
    ({ webhookAt, unannouncedSales }) =>
      now - (webhookAt ?? 0) < 2 * MINUTE
        ? {}
        : { unannouncedSales: [...unannouncedSales, now].slice(0, IN_A_ROW) },
    ({ unannouncedSales, problems }) =>
      unannouncedSales.length >= IN_A_ROW && !findProblem(problems, 'webhooks_failing'),
  );
}

/** Records that a payment webhook arrived from Stripe. */
export function notePaymentWebhook(shop: Shop): void {
  note(
    shop,
    ({ webhookAt }) => ({ webhookAt: toTheMinute(shop, webhookAt), unannouncedSales: [] }),
    ({ problems }) => Boolean(findProblem(problems, 'webhooks_failing')),
  );
}

export function noteRefusedWebhook(shop: Shop): void {
  note(
    shop,
    ({ webhookRefusedAt }) => ({ webhookRefusedAt: toTheMinute(shop, webhookRefusedAt) }),
    () => false,
  );
}

/**
 * Applies `change` to the health document after the response, and runs a health check if `callsForCheck` says so.
 * It also runs one if scheduled housekeeping is overdue, since housekeeping cannot report that it has stopped.
 */
function note(
  shop: Shop,
  change: (health: Health) => Partial<Health>,
  callsForCheck: (health: Health) => boolean,
): void {
  async function noteAndCheck(): Promise<void> {
    const health = await updateHealth(shop, change);
    const isHousekeepingLate =
      shop.now() - (health.housekeepingAt ?? health.startedAt) >= HOUSEKEEPING_LATE_AFTER;
    const isNews = isHousekeepingLate && !findProblem(health.problems, 'housekeeping_stopped');
    if (isNews || callsForCheck(health)) await checkHealth(shop, 'quick');
  }
  shop.defer('health.note', noteAndCheck());
}

/** The present time, or `recorded` if that is less than a minute ago. */
function toTheMinute({ now }: Shop, recorded: number | null): number {
  return recorded !== null && now() - recorded < MINUTE ? recorded : now();
}
