// Finds the shop's problems, records them, and e-mails the owner when one begins or ends.
import { dayOf, formatMoment, HOUR, MINUTE } from '../../domain/dates.ts';
import { RUN_EVERY } from '../../domain/drops/drops.ts';
import type { Health, Problem } from '../../domain/health/health.stored.ts';
import { findProblem, newHealth, withFindings, type Findings } from '../../domain/health/problems.ts';
import { HOUSEKEEPING_LATE_AFTER, symptomsOf } from '../../domain/health/symptoms.ts';
import { isPreview } from '../platform/config.ts';
import { logFailure, logIfFails } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { resetIfDamaged } from '../storage/derived.ts';
import { documents } from '../storage/documents.ts';
import { updateHealth } from '../storage/health-record.ts';
import { sendAlertDirectly, sendQueuedAlerts } from './alerts.ts';
import { probeBuild, probeDocuments, probeMail, probeSetUp, probeStripeKey, probeWrites } from './probes.ts';

const STORAGE_DOWN = "Nobody can buy. See Netlify's status page.";

/**
 * How thorough a health check is:
 * - quick: reads storage.
 * - monitor: also tries a write and, at most once a minute, the Stripe key. Anybody can request this check.
 * - full: also looks at the mail and the builds.
 */
type Depth = 'quick' | 'monitor' | 'full';

interface Checked {
  problems: Problem[];
  /** The health document as it was before the check, and whether the check could write to it. */
  before: Health | null;
  isRecorded: boolean;
}

export async function checkHealth(shop: Shop, depth: Depth): Promise<Problem[]> {
  return (await check(shop, depth)).problems;
}

/** The full check, which also records that housekeeping has run. */
export async function checkAfterHousekeeping(shop: Shop): Promise<void> {
  const now = shop.now();
  const { problems, before, isRecorded } = await check(shop, 'full', { housekeepingAt: now });
  const lastRunAt = before?.housekeepingAt ?? null;

  // While storage is failing, the shop cannot record that it has alerted the owner. To avoid an alert from every
  // run, the clock picks the run that sends it: the third after the last recorded run. If the time of that run
  // cannot be read either, the first run of each hour sends it, under one Message-ID for the whole day.
  if (!isRecorded) {
    const problem = findProblem(problems, 'storage_down') ?? findProblem(problems, 'storage_refuses_writes');
    const isTheRun =
      lastRunAt === null ? now % HOUR < RUN_EVERY : Math.round((now - lastRunAt) / RUN_EVERY) === 3;
    const id = `storage-${lastRunAt ?? dayOf(now, 'UTC')}`;
    if (problem && isTheRun) await sendAlertDirectly(shop, id, { ...problem, hasEnded: false });
    return;
  }
  // A past outage of storage or of housekeeping leaves no record except a long gap between two runs, so report
  // such a gap. Do so only in production, because a developer's machine has gaps whenever it sleeps.
  const wasNoticed = findProblem(before?.problems ?? [], 'housekeeping_stopped');
  if (
    lastRunAt !== null &&
    now - lastRunAt > HOUSEKEEPING_LATE_AFTER - 2 * MINUTE &&
    !wasNoticed &&
    shop.config.context === 'production'
  ) {
    const detail = `Storage or housekeeping did not work after ${formatMoment(lastRunAt, shop.settings.timeZone)}.`;
    await sendAlertDirectly(shop, `gap-${lastRunAt}`, {
      code: 'housekeeping_stopped',
      since: lastRunAt,
      detail,
      hasEnded: true,
    });
  }
}

async function check(shop: Shop, depth: Depth, noted: Partial<Health> = {}): Promise<Checked> {
  const now = shop.now();
  let before: Health | null = null;
  let probed: Awaited<ReturnType<typeof probe>>;
  try {
    before = await shop.store.read(resetIfDamaged(documents.health));
    probed = await probe(shop, before ?? newHealth(now), depth);
  } catch (error) {
    logFailure('health.storage', error);
    return {
      problems: [{ code: 'storage_down', since: now, detail: STORAGE_DOWN }],
      before,
      isRecorded: false,
    };
  }

  const { findings, repaired, stripeKeyCheckedAt } = probed;
  const context = {
    now,
    timeZone: shop.settings.timeZone,
    hasHousekeeping: !isPreview(shop.config.context),
  };
  function checked(stored: Health): Health {
    const unreadable = stored.unreadable.filter((key) => !repaired.includes(key));
    const health = { ...stored, ...noted, unreadable, ...(stripeKeyCheckedAt && { stripeKeyCheckedAt }) };
    return withFindings(health, { ...symptomsOf(health, context), ...findings }, now);
  }

  try {
    const health = await updateHealth(shop, checked);
    await logIfFails('health.alerts', sendQueuedAlerts(shop, health));
    return { problems: health.problems, before, isRecorded: true };
  } catch (error) {
    logFailure('health.record', error);
    return { problems: checked(before ?? newHealth(now)).problems, before, isRecorded: false };
  }
}

async function probe(
  shop: Shop,
  health: Health,
  depth: Depth,
): Promise<{ findings: Findings; repaired: string[]; stripeKeyCheckedAt: number | null }> {
  const isKeyDue =
    depth === 'full' || (depth === 'monitor' && shop.now() - (health.stripeKeyCheckedAt ?? 0) >= MINUTE);
  // `probeMail` and `probeBuild` throw if a document that they read is damaged. Only log that, because
  // `probeDocuments` reports the damage.
  const orNothing = (error: unknown): Findings => (logFailure('health.probe', error), {});
  const [{ findings, unreadable }, ...others] = await Promise.all([
    probeDocuments(shop, health),
    depth === 'quick' ? {} : probeWrites(shop),
    isKeyDue ? probeStripeKey(shop) : {},
    depth === 'full' ? probeMail(shop).catch(orNothing) : {},
    depth === 'full' ? probeBuild(shop, health).catch(orNothing) : {},
  ]);
  return {
    findings: Object.assign(findings, probeSetUp(shop), ...others),
    repaired: health.unreadable.filter((key) => !unreadable.includes(key)),
    stripeKeyCheckedAt: isKeyDue ? shop.now() : null,
  };
}
