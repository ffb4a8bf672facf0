import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const namesOf = (entries) => entries.map(([path]) => path.replace(/.*node_modules\//, ''));
const isForThisComputer = ({ os = [process.platform], cpu = [process.arch] }) =>
  os.includes(process.platform) && cpu.includes(process.arch);
const installed = Object.entries(packages).filter(([, locked]) => isForThisComputer(locked));

test('a newcomer installs at most 650 packages', () => {
  expect(installed.length).toBeLessThanOrEqual(650);
});

test('a production build installs no test tool', () => {
  const names = namesOf(installed.filter(([, { dev }]) => !dev));
  expect(names).toContain('astro');
  expect(
    names.filter((name) =>
      /vitest|playwright|axe-core|fast-check|^eslint|^prettier|^oxfmt|^oxlint|knip|smtp-server/.test(name),
    ),
  ).toEqual([]);
});
