import type { Config } from './config.ts';

/**
 * The CDN cache tag on every cached response. A purge reaches all of a site's deploys, so each deploy context
 * has its own tag.
 */
export function cacheTag({ context }: Config): string {
  return `public-${context}`;
}

/**
 * Returns a function that purges the shop's cached responses. Netlify refuses a third purge within five
 * seconds, but by then the cached responses have expired anyway.
 */
export function connectCdn(config: Config): () => Promise<void> {
  return async () => {
    if (!config.purgeToken) return;
    const { purgeCache } = await import('@netlify/cache');
    await purgeCache({ tags: [cacheTag(config)], token: config.purgeToken });
  };
}
