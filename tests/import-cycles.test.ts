import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { alg, Graph } from '@dagrejs/graphlib';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** An import counts between the two files or folders, side by side in one folder, that hold its two ends. */
function cyclesAmong(imports) {
  const graph = new Graph();
  for (const ends of imports) {
    const [from, to] = ends.map((path) => path.split('/'));
    const depth = from.findIndex((part, index) => part !== to[index]) + 1;
    graph.setEdge(from.slice(0, depth).join('/'), to.slice(0, depth).join('/'));
  }
  return alg.findCycles(graph).map((cycle) => cycle.sort());
}

test('no file or folder is part of an import cycle, even through types', () => {
  const files = globSync('{src,functions,tools}/**/*.{ts,tsx,mjs,js,astro}', { exclude: ['**/*.test.ts'] });
  const imports = files.flatMap((file) =>
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => [file, join(dirname(file), fileName)]),
  );
  expect(imports).toContainEqual([expect.stringMatching(/\.astro$/), expect.any(String)]);
  expect(cyclesAmong(imports)).toEqual([]);
});

test('a cycle is found among files, and among folders whose files have none', () => {
  const imports = [
    ['bag/a.ts', 'bag/b.ts'],
    ['bag/b.ts', 'bag/c.ts'],
    ['bag/a.ts', 'stock/deep/one.ts'],
  ];
  const cyclesWith = (from, to) => cyclesAmong([...imports, [from, to]]);
  expect(cyclesWith('bag/c.ts', 'bag/a.ts')).toEqual([['bag/a.ts', 'bag/b.ts', 'bag/c.ts']]);
  expect(cyclesWith('stock/two.ts', 'bag/c.ts')).toEqual([['bag', 'stock']]);
  expect(cyclesWith('bag/a.ts', 'bag/c.ts')).toEqual([]);
});
