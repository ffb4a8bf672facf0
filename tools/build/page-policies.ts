import { hash } from 'node:crypto';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

/**
 * Trims each built page's Content Security Policy to the hashes of its own inline scripts and styles. Astro
 * lists the hashes of all pages on every page, and hashes do not compress.
 */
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
