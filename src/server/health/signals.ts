// What requests tell the health document. Each note is made after the response, and is written only if it is news, so a
// rush adds reads but hardly any writes.
import { MINUTE } from '../../domain/dates.ts';
import type { Health } from '../../domain/health/health.stored.ts';
import { findProblem } from '../../domain/health/problems.ts';
import { HOUSEKEEPING_LATE_AFTER, IN_A_ROW } from '../../domain/health/symptoms.ts';
import type { Shop } from '../shop.ts';
import { updateHealth } from '../storage/health-record.ts';
import { checkHealth } from './check.ts';

/** A shopper could not check out or pay, through no fault of their own. */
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

/** A shopper was given a payment. */
export function noteCheckoutSuccess(shop: Shop): void {
  note(
    shop,
    () => ({ failedCheckouts: [] }),
    ({ problems }) => Boolean(findProblem(problems, 'checkouts_failing')),
  );
}

/** A card payment became a sale. Stripe should announce it, if it has not just done so. */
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

/** Stripe announced a payment. */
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

/** Housekeeping cannot report that it has stopped, so every note looks for that too. */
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
