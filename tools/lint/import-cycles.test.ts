import { RuleTester } from 'eslint';
import typescript from 'typescript-eslint';
import { describe, expect, it, test } from 'vitest';
import { cycleThrough, graphOf, importCycles } from './import-cycles.mjs';

Object.assign(RuleTester, { describe, it });

test('a cycle is found among files, and among folders whose files have none', () => {
  const graph = graphOf([
    ['bag/a.ts', 'bag/b.ts'],
    ['bag/b.ts', 'bag/c.ts'],
    ['bag/a.ts', 'stock/deep/one.ts'],
  ]);
  expect(cycleThrough(graph, 'bag/c.ts', 'bag/a.ts')).toEqual([
    'bag/c.ts',
    'bag/a.ts',
    'bag/b.ts',
    'bag/c.ts',
  ]);
  expect(cycleThrough(graph, 'stock/two.ts', 'bag/c.ts')).toEqual(['stock', 'bag', 'stock']);
  expect(cycleThrough(graph, 'bag/a.ts', 'bag/c.ts')).toBeUndefined();
});

new RuleTester({ languageOptions: { parser: typescript.parser } }).run(
  "in the shop's own source",
  importCycles,
  {
    valid: [{ filename: 'src/server/checkout/new.ts', code: "import '../stock/stock.ts'" }],
    invalid: [
      {
        filename: 'src/server/stock/new.ts',
        code: "import type { Purchase } from '../checkout/purchase.ts'",
        errors: [{ message: /server\/stock → src\/server\/checkout → src\/server\/stock/ }],
      },
    ],
  },
);
