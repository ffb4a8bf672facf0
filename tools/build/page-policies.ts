import { hash } from 'node:crypto';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

/** Astro gives each page's security policy the hashes of all pages, which do not compress. This leaves it its own. */
export function pagePolicies(): AstroIntegration {
  return {
    name: 'page-policies',
    hooks: {
      'astro:build:done': ({ dir }) => {
        const site = fileURLToPath(dir);
        for (const file of globSync('**/*.html', { cwd: site }))
          writeFileSync(join(site, file), withOwnHashes(readFileSync(join(site, file), 'utf8')));
      },
    },
  };
}

function withOwnHashes(page: string): string {
  const own = new Set(
    [...page.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)].map(([, , text = '']) =>
      hash('sha256', text, 'base64'),
    ),
  );
  return page.replace(/<meta http-equiv="content-security-policy"[^>]*>/, (policy) =>
    policy.replace(/ 'sha256-(.*?)'/g, (source, digest: string) => (own.has(digest) ? source : '')),
  );
}
