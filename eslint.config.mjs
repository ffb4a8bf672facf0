import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['tests/**', '**/*.test.ts'];
const LAYERS = ['domain', 'catalogue', 'server', 'client', 'islands', 'components', 'layouts', 'pages'];

/** Lets `files` import only the layers in `uses`, and only types from those in `typesFrom`. */
function layer(files, { uses, typesFrom = [], inBrowser = false, ignores = [] }) {
  const patterns = [...LAYERS, 'functions', 'tools', 'tests']
    .filter((name) => !uses.includes(name))
    .map((name) => ({
      regex: `^(\\.\\./)+(src/)?${name}/`,
      allowTypeImports: typesFrom.includes(name),
      message: `Imports run one way (docs/architecture.md), and not from here to ${name}/.`,
    }));
  if (inBrowser) {
    patterns.push({
      regex: '^zod$|\\.schema\\.ts$|^node:',
      allowTypeImports: true,
      message: 'This code reaches the browser, which takes only types from schemas.',
    });
  }
  return {
    files,
    ignores: [...TESTS, ...ignores],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['dist', '.astro', '.netlify', '.data', '.node', 'test-results', 'playwright-report']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  {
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
  layer(['src/catalogue/**'], { uses: ['domain'] }),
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
    uses: ['domain', 'catalogue', 'client', 'islands', 'components', 'layouts'],
  }),
);
