import { readFileSync } from 'node:fs';
import sitemap from '@astrojs/sitemap';
import type { AstroIntegration } from 'astro';

/** Lists the built pages that are their own canonical, which none with a noindex tag is, so that the two can never disagree. */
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
