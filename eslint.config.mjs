import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['tests/**', '**/*.test.ts'];
const SERVER_ONLY = {
  regex: '^zod$|\\.(schema|stored)\\.ts$|^node:',
  allowTypeImports: true,
  message: 'This code reaches the browser, which takes only types from schemas.',
};
const APART =
  'What is stored shares no validator with input, or a stricter rule would make old data unreadable.';
const NOT_STORED = { regex: '^(?!zod$|.*\\.stored\\.ts$)', message: APART };
const STORED = { regex: '\\.stored\\.ts$', allowTypeImports: true, message: APART };
const INPUT = { regex: '\\.schema\\.ts$', message: APART };

const ONE_WAY = 'Imports run one way: see docs/architecture.md.';
/** How many folders down a file may be. Deepest first, so that an Astro file's scripts end up at that file's depth. */
const DEPTHS = [9, 8, 7, 6, 5, 4, 3, 2, 1];

/**
 * These files may import from their own layer and from those in `uses`, and only types from `typesFrom`. Layers are
 * named by their path from src/. An import leaves its layer when it climbs as far as src/, which depends on the depth.
 */
function layer(files, { uses, typesFrom = [], never }) {
  return DEPTHS.map((depth) => {
    const folders = '*/'.repeat(depth);
    const leavesFor = (layers) =>
      new RegExp(`^(?=\\.\\./)(\\.\\./){${depth - 1}}(?!(${layers.join('|').replaceAll('.', '\\.')})(/|$))`);
    const patterns = [
      { regex: leavesFor([...uses, ...typesFrom]).source, message: ONE_WAY },
      ...(typesFrom.length > 0
        ? [{ regex: leavesFor(uses).source, allowTypeImports: true, message: ONE_WAY }]
        : []),
      ...(never ? [never] : []),
    ];
    return {
      files: [`${folders}*`, `${folders}*.astro/*`].map((atDepth) => [files, atDepth]),
      ignores: TESTS,
      rules: {
        'no-restricted-imports': ['error', { patterns }],
        'no-restricted-syntax': [
          'error',
          { selector: `ImportExpression[source.value=${leavesFor(uses)}]`, message: ONE_WAY },
        ],
        // `import { type A }` would pass for an import of types, and still load the file.
        '@typescript-eslint/no-import-type-side-effects': typesFrom.length > 0 ? 'error' : 'off',
      },
    };
  });
}

export default defineConfig(
  globalIgnores([
    'dist',
    '.astro',
    '.netlify',
    '.data',
    '.node',
    '.tools',
    'content',
    'test-results',
    'playwright-report',
  ]),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      'no-nested-ternary': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{src,functions,tools}/**/*.{ts,tsx}'],
    ignores: [...TESTS, '**/*.astro/*'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/{islands,components}/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },

  layer('src/domain/**', { uses: [], never: SERVER_ONLY }),
  layer('src/domain/**/*.schema.ts', { uses: [], never: STORED }),
  layer('src/domain/**/*.stored.ts', { uses: [], never: NOT_STORED }),
  layer('src/spreadsheets/**', { uses: ['domain'], never: SERVER_ONLY }),
  layer('src/catalogue/**', { uses: ['domain', '../content'] }),
  layer('src/server/**', { uses: ['domain', 'spreadsheets', 'catalogue', 'protocol.ts'] }),
  layer('src/server/storage/**', { uses: ['domain'], never: INPUT }),
  layer('functions/**', { uses: ['../src/server'] }),
  layer('src/client/**', { uses: ['domain', 'protocol.ts'], typesFrom: ['server'], never: SERVER_ONLY }),
  layer('src/islands/**', {
    uses: ['domain', 'spreadsheets', 'client', 'components', 'protocol.ts'],
    typesFrom: ['server'],
    never: SERVER_ONLY,
  }),
  layer('src/components/**/*.{ts,tsx}', { uses: ['domain', 'client', 'protocol.ts'], never: SERVER_ONLY }),
  layer('src/components/**/*.astro', { uses: ['domain', 'catalogue'] }),
  layer('src/{layouts,pages}/**', {
    uses: ['domain', 'catalogue', 'client', 'islands', 'components', 'layouts', 'styles'],
  }),
);
