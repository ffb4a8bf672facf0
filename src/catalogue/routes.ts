import { globSync } from 'node:fs';
import { GIFT_CARDS_PATH } from '../domain/pricing/gift-card-line.ts';
import type { Settings } from '../domain/settings.schema.ts';
import { slugOf } from '../domain/slug.ts';

// Which URL paths are already in use. For the build and the commands, which run in the project's root.

export const PAGES_FOLDER = 'content/pages';

/** The pages that are built only if shop.json turns them on. */
export function optionalPages({ bulk, giftCards, logoDemo }: Settings): { path: string; isOn: boolean }[] {
  return [
    { path: '/bulk-orders', isOn: Boolean(bulk) },
    { path: GIFT_CARDS_PATH, isOn: Boolean(giftCards) },
    { path: '/logo-demo', isOn: logoDemo },
  ];
}

/** Paths that a function or a redirect rule answers, or that the build generates. */
const GENERATED_PATHS =
  /^\/(api|admin|discount|pictures|brand|_astro|\.netlify)(\/|$)|^\/(product\/\d+|sitemap-.*\.xml)$/;

/** Returns a function that says whether the shop's own code already serves a path. */
export function shopRouteMatcher(settings: Settings): (path: string) => boolean {
  const fixed = globSync('**/*.{astro,ts}', { cwd: 'src/pages' })
    .filter((file) => !/^_|\[/.test(file))
    .map((file) => `/${file.replaceAll('\\', '/').replace(/\/?(index)?\.(astro|ts)$/, '')}`);
  const optional = optionalPages(settings).flatMap(({ path, isOn }) => (isOn ? path : []));
  const paths = new Set([...fixed, ...optional, '/index']);
  return (path) => paths.has(path) || GENERATED_PATHS.test(path);
}

/** Maps each Markdown file in content/pages to its URL path: "Size Guide.md" becomes /size-guide. */
export function writtenPaths(): Map<string, string> {
  const files = globSync('**/*.md', { cwd: PAGES_FOLDER }).map((file) => file.replaceAll('\\', '/'));
  return new Map(
    files.sort().map((file) => [file, `/${file.slice(0, -3).split('/').map(slugOf).join('/')}`]),
  );
}
