import type { APIContext } from 'astro';

/** Builds robots.txt. Nothing is disallowed, because a crawler must fetch a page to see its noindex tag. */
export function GET({ site }: APIContext): Response {
  return new Response(`User-agent: *\nAllow: /\n\nSitemap: ${new URL('/sitemap-index.xml', site)}\n`);
}
