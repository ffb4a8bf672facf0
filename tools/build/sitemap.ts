import { readFileSync } from 'node:fs';
import sitemap from '@astrojs/sitemap';
import type { AstroIntegration } from 'astro';

/**
 * Builds the sitemap from the pages whose canonical link is their own URL. A page with a noindex tag has no
 * such link, so the sitemap can never list it.
 */
export function sitemapOfIndexedPages(): AstroIntegration[] {
  let outDir: URL;

  function isIndexed(address: string): boolean {
    const file = new URL(`${new URL(address).pathname.slice(1) || 'index'}.html`, outDir);
    const canonical = /<link rel="canonical" href="(.*?)"/.exec(readFileSync(file, 'utf8'))?.[1];
    return canonical === new URL(address).href;
  }

  return [
    {
      name: 'sitemap-source',
      hooks: {
        'astro:config:done': ({ config }) => {
          outDir = config.outDir;
        },
      },
    },
    sitemap({ filter: isIndexed }),
  ];
}
