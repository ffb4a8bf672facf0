import { globSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIXED_PATHS } from './routes.ts';

test('the list of fixed paths is that of src/pages', () => {
  const paths = globSync('**/*.{astro,ts}', { cwd: 'src/pages' })
    .filter((file) => !/^_|\[/.test(file))
    .map((file) => `/${file.replaceAll('\\', '/').replace(/\/?(index)?\.(astro|ts)$/, '')}`);
  expect(FIXED_PATHS).toEqual(paths.sort());
});
