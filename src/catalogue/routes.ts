import { globSync } from 'node:fs';
import type { Settings } from '../domain/settings.schema.ts';
import { slugOf } from '../domain/words.ts';

// Which addresses are taken. For the build and the commands, which run in the project's root.

export const PAGES_FOLDER = 'content/pages';

/** Each is built only if shop.json turns it on. */
export function optionalPages({ bulk, logoDemo }: Settings): { path: string; isOn: boolean }[] {
  return [
    { path: '/bulk-orders', isOn: Boolean(bulk) },
    { path: '/logo-demo', isOn: logoDemo },
  ];
}

/** Answered by a function or a rule, or made by the build. */
const PATTERNS =
  /^\/(api|admin|discount|pictures|brand|_astro|\.netlify)(\/|$)|^\/(product\/\d+|sitemap-.*\.xml)$/;

/** Tells whether the shop's own code answers an address. */
export function shopRoutes(settings: Settings): (path: string) => boolean {
  const fixed = globSync('**/*.{astro,ts}', { cwd: 'src/pages' })
    .filter((file) => !/^_|\[/.test(file))
    .map((file) => `/${file.replaceAll('\\', '/').replace(/\/?(index)?\.(astro|ts)$/, '')}`);
  const optional = optionalPages(settings).flatMap(({ path, isOn }) => (isOn ? path : []));
  const paths = new Set([...fixed, ...optional, '/index']);
  return (path) => paths.has(path) || PATTERNS.test(path);
}

/** By its file in content/pages, the address of each written page: "Size Guide.md" is /size-guide. */
export function writtenPaths(): Map<string, string> {
  const files = globSync('**/*.md', { cwd: PAGES_FOLDER }).map((file) => file.replaceAll('\\', '/'));
  return new Map(
    files.sort().map((file) => [file, `/${file.slice(0, -3).split('/').map(slugOf).join('/')}`]),
  );
}
