import type { Config } from './config.ts';

/** On every cached reply. A purge reaches all of a site's deploys, so each context has its own. */
export function cacheTag({ context }: Config): string {
  return `public-${context}`;
}

/** Netlify refuses a third purge within five seconds. By then the cached replies have expired anyway. */
export function connectCdn(config: Config): () => Promise<void> {
  return async () => {
    if (!config.purgeToken) return;
    const { purgeCache } = await import('@netlify/cache');
    await purgeCache({ tags: [cacheTag(config)], token: config.purgeToken });
  };
}
