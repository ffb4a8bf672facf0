import { RuleTester } from 'eslint';
import typescript from 'typescript-eslint';
import { describe, it } from 'vitest';
import { importDirections } from './import-directions.mjs';

Object.assign(RuleTester, { describe, it });

const inIsland = (code) => ({
  code,
  filename: 'src/islands/admin/products/Editor.tsx',
  options: [{ uses: ['domain'], typesFrom: ['server'] }],
});

new RuleTester({ languageOptions: { parser: typescript.parser } }).run(
  'imports run one way',
  importDirections,
  {
    valid: [
      "import '../../../domain/bag.ts'",
      "import '../../catalogue/Card.tsx'",
      "import type { A } from '../../../server/shop.ts'",
    ].map(inIsland),
    invalid: [
      "import '../../../catalogue/built.ts'",
      "import { a } from '../../../server/shop.ts'",
      "import('../../../../tools/x.ts')",
    ].map((code) => ({ ...inIsland(code), errors: 1 })),
  },
);
