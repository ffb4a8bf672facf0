import type { Publishing } from '../../domain/publishing/publishing.stored.ts';
import {
  NEVER_PUBLISHED,
  noteChange,
  requestBuild,
  requestIfDue,
  type SiteStatus,
  siteStatus,
  type Situation,
} from '../../domain/publishing/publishing.ts';
import { Refusal } from '../../domain/refusal.ts';
import { attempt, logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

/** After a save that the static pages show. The save stands even if this fails. */
export function pagesChanged(shop: Shop): Promise<void> {
  return attempt(
    'publish.note',
    shop.store.update(documents.publishing, (stored) => noteChange(stored ?? NEVER_PUBLISHED, shop.now())),
  );
}

export async function readSiteStatus(shop: Shop): Promise<SiteStatus> {
  const [publishing, situation] = await Promise.all([
    shop.store.read(documents.publishing),
    situationOf(shop),
  ]);
  return siteStatus(publishing ?? NEVER_PUBLISHED, situation);
}

/** Knows no cap. It counts as a change itself, so that the build it makes can be told from the one before. */
export async function publishNow(shop: Shop): Promise<void> {
  if (!shop.config.buildHookUrl)
    throw new Refusal('not_configured', 'Publishing needs BUILD_HOOK_URL to be set.');
  const now = shop.now();
  await callHook(
    shop,
    await shop.store.update(documents.publishing, (stored) =>
      requestBuild(noteChange(stored ?? NEVER_PUBLISHED, now), now),
    ),
  );
}

export async function publishIfDue(shop: Shop): Promise<void> {
  const stored = await shop.store.read(documents.publishing);
  if (!stored || (stored.request?.hook === 'called' && stored.request.changes === stored.changes)) return;
  const situation = await situationOf(shop);
  const requested = await shop.store.updateWithResult(documents.publishing, (current) => {
    const next = current && requestIfDue(current, situation);
    return { next, result: next === current ? null : next };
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

async function situationOf({ site, config, settings, now, today }: Shop): Promise<Situation> {
  return {
    built: await site.builtFrom(),
    hasHook: Boolean(config.buildHookUrl),
    rebuilds: settings.rebuilds,
    month: today().slice(0, 7),
    now: now(),
  };
}
