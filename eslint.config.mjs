import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importDirections } from './tools/lint/import-directions.mjs';

const TESTS = ['tests/**', '**/*.test.ts'];
const SERVER_ONLY = {
  regex: '^zod$|\\.schema\\.ts$|^node:',
  allowTypeImports: true,
  message: 'This code reaches the browser, which takes only types from schemas.',
};

function layer(files, { uses, typesFrom = [], inBrowser = false, ignores = [] }) {
  return {
    files,
    ignores: [...TESTS, ...ignores],
    rules: {
      'shop/import-directions': ['error', { uses, typesFrom }],
      ...(inBrowser && {
        '@typescript-eslint/no-restricted-imports': ['error', { patterns: [SERVER_ONLY] }],
      }),
    },
  };
}

export default defineConfig(
  globalIgnores(['dist', '.astro', '.netlify', '.data', '.node', 'test-results', 'playwright-report']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  {
    plugins: { shop: { rules: { 'import-directions': importDirections } } },
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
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

  layer(['src/domain/**'], { uses: [], inBrowser: true, ignores: ['**/*.schema.ts'] }),
  layer(['src/domain/**/*.schema.ts'], { uses: [] }),
  layer(['src/catalogue/**'], { uses: ['domain', 'content'] }),
  layer(['src/server/**'], { uses: ['domain', 'catalogue'] }),
  layer(['functions/**'], { uses: ['server'] }),
  layer(['src/client/**'], { uses: ['domain'], typesFrom: ['server'], inBrowser: true }),
  layer(['src/islands/**'], {
    uses: ['domain', 'client', 'components'],
    typesFrom: ['server'],
    inBrowser: true,
  }),
  layer(['src/components/**/*.{ts,tsx}'], { uses: ['domain', 'client'], inBrowser: true }),
  layer(['src/components/**/*.astro', 'src/{layouts,pages}/**'], {
    uses: ['domain', 'catalogue', 'client', 'islands', 'components', 'layouts', 'styles'],
  }),
);
