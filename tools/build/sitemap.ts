import { readFileSync } from 'node:fs';
import sitemap from '@astrojs/sitemap';
import type { AstroIntegration } from 'astro';

/** Lists the built pages that carry no noindex tag, so that the two can never disagree. */
export function sitemapOfIndexedPages(): AstroIntegration[] {
  let outDir: URL;

  function isIndexed(address: string): boolean {
    const file = new URL(`${new URL(address).pathname.slice(1) || 'index'}.html`, outDir);
    return !readFileSync(file, 'utf8').includes('<meta name="robots" content="noindex"');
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
