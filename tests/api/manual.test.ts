import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { slugOf } from '../../src/domain/slug.ts';
import { GROUPS } from '../../src/islands/admin/frame/sections.ts';
import { api } from '../../src/server/api/app.ts';

const PAGES = ['README.md', ...globSync('docs/**/*.md')];
const SERVED = new Set(
  api.routes.filter(({ method }) => method !== 'ALL').map(({ method, path }) => `${method} ${path}`),
);

/** The files that a page links to or shows, each with any anchor, from the project's root. */
function targetsOf(page) {
  return [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)(.+?)\)/g)].map(([, href]) =>
    href.startsWith('#') ? page + href : join(dirname(page), href),
  );
}

function isBroken(target) {
  const [file, anchor] = target.split('#');
  if (!existsSync(file)) return true;
  return (
    anchor &&
    !readFileSync(file, 'utf8')
      .match(/^#+ .*/gm)
      .map(slugOf)
      .includes(anchor)
  );
}

test('every link and picture in the manual leads somewhere, and every picture is shown', () => {
  const targets = PAGES.flatMap(targetsOf);
  expect(targets.filter(isBroken)).toEqual([]);
  expect(targets).toEqual(expect.arrayContaining(globSync('docs/**/images/*')));
});

test("each of the admin's screens has its guide", () => {
  const guides = GROUPS.flatMap(({ sections }) => sections).map(({ guide }) => guide.replace(/#|$/, '.md$&'));
  expect(guides.map((guide) => `docs/guides/${guide}`).filter(isBroken)).toEqual([]);
});

test('no line of the manual is over 300 characters', () => {
  expect(PAGES.filter((page) => /^.{301}/m.test(readFileSync(page, 'utf8')))).toEqual([]);
});

test('docs/api.md lists every route, and no other', () => {
  const listed = [...readFileSync('docs/api.md', 'utf8').matchAll(/^\| `([A-Z]+ \/api\S+)`/gm)].map(
    ([, route]) => route,
  );
  expect(listed.sort()).toEqual([...SERVED].sort());
});

test('the API stays small', () => {
  expect(SERVED.size).toBeLessThanOrEqual(125);
});
