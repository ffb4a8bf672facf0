import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { api } from '../../src/server/api/app.ts';

test('docs/api.md lists every route, and no other', () => {
  const listed = [...readFileSync('docs/api.md', 'utf8').matchAll(/^\| `([A-Z]+ \/api\S+)`/gm)].map(
    ([, route]) => route,
  );
  const served = api.routes
    .filter(({ method }) => method !== 'ALL')
    .map(({ method, path }) => `${method} ${path}`);
  expect(listed.sort()).toEqual([...new Set(served)].sort());
});
