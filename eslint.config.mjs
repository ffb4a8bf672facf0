import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importCycles } from './tools/lint/import-cycles.mjs';
import { importDirections } from './tools/lint/import-directions.mjs';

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

function layer(files, { uses, typesFrom = [], never }) {
  return {
    files,
    ignores: TESTS,
    rules: {
      'shop/import-directions': ['error', { uses: uses, typesFrom }],
      ...(never && { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [never] }] }),
    },
  };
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
    plugins: { shop: { rules: { 'import-directions': importDirections, 'import-cycles': importCycles } } },
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      'no-nested-ternary': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['{src,functions,tools}/**'], ignores: TESTS, rules: { 'shop/import-cycles': 'error' } },
  {
    files: ['{src,functions,tools}/**/*.{ts,tsx}'],
    ignores: [...TESTS, '**/*.astro/*'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/{islands,components}/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },

  layer(['src/domain/**'], { uses: [], never: SERVER_ONLY }),
  layer(['src/domain/**/*.schema.ts'], { uses: [], never: STORED }),
  layer(['src/domain/**/*.stored.ts'], { uses: [], never: NOT_STORED }),
  layer(['src/spreadsheets/**'], { uses: ['domain'], never: SERVER_ONLY }),
  layer(['src/catalogue/**'], { uses: ['domain', 'content'] }),
  layer(['src/server/**'], { uses: ['domain', 'spreadsheets', 'catalogue', 'protocol.ts'] }),
  layer(['src/server/storage/**'], { uses: ['domain'], never: INPUT }),
  layer(['functions/**'], { uses: ['server'] }),
  layer(['src/client/**'], { uses: ['domain', 'protocol.ts'], typesFrom: ['server'], never: SERVER_ONLY }),
  layer(['src/islands/**'], {
    uses: ['domain', 'spreadsheets', 'client', 'components', 'protocol.ts'],
    typesFrom: ['server'],
    never: SERVER_ONLY,
  }),
  layer(['src/components/**/*.{ts,tsx}'], { uses: ['domain', 'client', 'protocol.ts'], never: SERVER_ONLY }),
  layer(['src/components/**/*.astro'], { uses: ['domain', 'catalogue'] }),
  layer(['src/{layouts,pages}/**'], {
    uses: ['domain', 'catalogue', 'client', 'islands', 'components', 'layouts', 'styles'],
  }),
);
