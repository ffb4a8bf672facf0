import { monthOf } from '../../domain/dates.ts';
import type { Publishing } from '../../domain/publishing/publishing.stored.ts';
import {
  NEVER_PUBLISHED,
  recordChange,
  recordChangeIfStale,
  requestBuild,
  requestIfDue,
  type SiteStatus,
  siteStatus,
  type PublishingContext,
  wasJustRequested,
} from '../../domain/publishing/publishing.ts';
import { Refusal } from '../../domain/refusal.ts';
import { readProducts } from '../catalogue/products.ts';
import { logIfFails, logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

/**
 * Records that the static pages need a rebuild. A failure is only logged, so that it does not fail the request that
 * saved the change.
 */
export function markPagesStale(shop: Shop): Promise<void> {
  return logIfFails(
    'publish.note',
    shop.store.update(documents.publishing, (stored) => recordChange(stored ?? NEVER_PUBLISHED, shop.now())),
  );
}

/**
 * Raises the stored count of staff's changes above the count that the published site was built from, if it is
 * below. A restore can lower the stored count, and later changes would then look as if they were already published.
 */
export async function catchUpWithPublishedSite(shop: Shop): Promise<void> {
  const published = (await shop.site.builtFrom())?.changes ?? 0;
  await shop.store.update(documents.publishing, (stored) =>
    (stored?.changes ?? 0) < published
      ? recordChange({ ...(stored ?? NEVER_PUBLISHED), changes: published }, shop.now())
      : stored,
  );
}

export async function readSiteStatus(shop: Shop): Promise<SiteStatus> {
  const [publishing, context] = await Promise.all([
    shop.store.read(documents.publishing),
    publishingContextOf(shop),
  ]);
  return siteStatus(recordChangeIfStale(publishing ?? NEVER_PUBLISHED, context), context);
}

/**
 * Requests a build now, ignoring the limits on automatic rebuilds. This also raises the count of staff's changes. Each
 * build records that count, so the new build can be told from the previous build.
 */
export async function publishNow(shop: Shop): Promise<void> {
  if (!shop.config.buildHookUrl)
    throw new Refusal('not_configured', 'Publishing needs BUILD_HOOK_URL to be set.');
  const now = shop.now();
  const requested = await shop.store.updateWithResult(documents.publishing, (stored) => {
    if (stored && wasJustRequested(stored, now)) return { next: stored, result: null };
    const next = requestBuild(recordChange(stored ?? NEVER_PUBLISHED, now), now);
    return { next, result: next };
  });
  if (requested) await callHook(shop, requested);
}

/**
 * Records that a build has failed. `changes` identifies the build: it is the count of staff's changes that the
 * build included.
 */
export async function noteFailedBuild(shop: Shop, changes: number, reason: string): Promise<void> {
  await shop.store.update(documents.publishing, (stored) => ({
    ...(stored ?? NEVER_PUBLISHED),
    failure: { changes, reason },
  }));
}

export async function publishIfDue(shop: Shop): Promise<void> {
  if (!shop.config.buildHookUrl) return;
  const context = await publishingContextOf(shop);
  const requested = await shop.store.updateWithResult(documents.publishing, (stored) => {
    const noted = recordChangeIfStale(stored ?? NEVER_PUBLISHED, context);
    const next = requestIfDue(noted, context);
    return next === noted ? { next: stored, result: null } : { next, result: next };
  });
  if (requested) await callHook(shop, requested);
}

async function callHook(shop: Shop, { request }: Publishing): Promise<void> {
  const hook = await shop.site.rebuild().then(
    () => 'called' as const,
    (error: unknown) => {
      logFailure('publish.hook', error);
      return 'failed' as const;
    },
  );
  await shop.store.update(documents.publishing, (stored) =>
    stored?.request && stored.request.changes === request?.changes
      ? { ...stored, request: { ...stored.request, hook } }
      : stored,
  );
}

async function publishingContextOf(shop: Shop): Promise<PublishingContext> {
  const [built, products] = await Promise.all([shop.site.builtFrom(), readProducts(shop)]);
  return {
    built,
    productIds: products.filter(({ hidden }) => !hidden).map(({ id }) => id),
    hasHook: Boolean(shop.config.buildHookUrl),
    rebuilds: shop.settings.rebuilds,
    month: monthOf(shop.today()),
    now: shop.now(),
  };
}
