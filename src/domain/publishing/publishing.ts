import { MINUTE } from '../dates.ts';
import type { Settings } from '../settings.schema.ts';
import type { BuiltFrom } from './publishing.schema.ts';
import type { Publishing } from './publishing.stored.ts';

export const NEVER_PUBLISHED: Publishing = {
  changes: 0,
  changedAt: 0,
  request: null,
  automatic: { month: '', count: 0 },
};

/** An automatic rebuild waits until staff have saved nothing for this long. */
const QUIET_PERIOD = 2 * MINUTE;
const RETRY_AFTER = MINUTE;
const OVERDUE_AFTER = 10 * MINUTE;

export interface PublishingContext {
  /** What the published site was built from, or null if that could not be fetched. */
  built: BuiltFrom | null;
  /** The products that should have a page. */
  productIds: number[];
  hasHook: boolean;
  rebuilds: Settings['rebuilds'];
  month: string;
  now: number;
}

export interface SiteStatus {
  state: 'current' | 'waiting' | 'building' | 'failed' | 'broken' | 'overdue' | 'unknown';
  /**
   * Why the build failed, if `state` is "broken". The state "failed" is different: the build could not be started.
   */
  reason: string | null;
  builtAt: number | null;
  /** Why pending changes will not be published automatically, or null if they will be. */
  obstacle: 'no_hook' | 'turned_off' | 'capped' | null;
  automaticLeft: number;
}

/**
 * Whether the published site is up to date. This is judged by what the site says it was built from (`built`),
 * since a requested build may never have finished.
 */
export function siteStatus(publishing: Publishing, situation: PublishingContext): SiteStatus {
  const { built, rebuilds, month } = situation;
  const automaticLeft = Math.max(0, rebuilds.perMonth - automaticIn(publishing, month));
  const obstacle = obstacleOf(situation, automaticLeft);
  const state = stateOf(publishing, situation);
  const reason = state === 'broken' ? (publishing.failure?.reason ?? null) : null;
  return { state, reason, builtAt: built?.builtAt ?? null, obstacle, automaticLeft };
}

function obstacleOf({ hasHook, rebuilds }: PublishingContext, automaticLeft: number): SiteStatus['obstacle'] {
  if (!hasHook) return 'no_hook';
  if (!rebuilds.automatic) return 'turned_off';
  return automaticLeft === 0 ? 'capped' : null;
}

function stateOf(
  { changes, request, failure }: Publishing,
  { built, now }: PublishingContext,
): SiteStatus['state'] {
  if (!built) return 'unknown';
  if (built.changes >= changes) return 'current';
  if (failure && failure.changes > built.changes && failure.changes >= (request?.changes ?? 0))
    return 'broken';
  if (!request || request.changes <= built.changes) return 'waiting';
  if (request.hook === 'failed') return 'failed';
  return now - request.at > OVERDUE_AFTER ? 'overdue' : 'building';
}

export function recordChange(publishing: Publishing, now: number): Publishing {
  return { ...publishing, changes: publishing.changes + 1, changedAt: now };
}

/**
 * Records a change if the published pages have gone out of date without any save by staff: a sale or release
 * time has passed, or the pages list different products from those now sold.
 */
export function recordChangeIfStale(
  publishing: Publishing,
  { built, productIds, now }: PublishingContext,
): Publishing {
  if (!built || built.changes < publishing.changes) return publishing;
  const listsOthers =
    new Set(built.productIds ?? productIds).symmetricDifference(new Set(productIds)).size > 0;
  return listsOthers || now >= (built.staleAt ?? Infinity)
    ? { ...publishing, changes: built.changes + 1 }
    : publishing;
}

/** Whether a build of all current changes was requested in the last 30 seconds, as after a double click. */
export function wasJustRequested({ changes, request, failure }: Publishing, now: number): boolean {
  if (failure?.changes === changes) return false;
  return request?.changes === changes && request.hook !== 'failed' && now - request.at < MINUTE / 2;
}

export function requestBuild(publishing: Publishing, now: number): Publishing {
  return { ...publishing, request: { changes: publishing.changes, at: now, hook: 'calling' } };
}

/**
 * Records a build request if one is due. That is either a retry of a failed call to the build hook, which
 * does not count against the monthly limit, or an automatic build once staff have stopped saving.
 */
export function requestIfDue(publishing: Publishing, situation: PublishingContext): Publishing {
  const { changes, changedAt, request } = publishing;
  const { built, hasHook, month, now } = situation;
  if (!hasHook || (built && built.changes >= changes)) return publishing;
  if (request && request.hook !== 'called')
    return now - request.at >= RETRY_AFTER ? requestBuild(publishing, now) : publishing;

  const isDue = changes > (request?.changes ?? 0) && now - changedAt >= QUIET_PERIOD;
  if (!isDue || siteStatus(publishing, situation).obstacle) return publishing;
  return {
    ...requestBuild(publishing, now),
    automatic: { month, count: automaticIn(publishing, month) + 1 },
  };
}

function automaticIn({ automatic }: Publishing, month: string): number {
  return automatic.month === month ? automatic.count : 0;
}
