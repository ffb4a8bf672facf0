import type { APIContext } from 'astro';

/** Nothing is disallowed: a crawler must be able to fetch a page to see its noindex tag. */
export function GET({ site }: APIContext): Response {
  return new Response(`User-agent: *\nAllow: /\n\nSitemap: ${new URL('/sitemap-index.xml', site)}\n`);
}
