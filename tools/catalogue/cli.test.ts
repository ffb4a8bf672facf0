import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { shopifyCsv, TEE } from '../../tests/support/product-files.ts';

const CATALOGUE = 'content/products.json';
let root: string;

const read = (path: string) => readFileSync(join(root, path), 'utf8');
const write = (path: string, text: string) => writeFileSync(join(root, path), text);

/** Runs the command as npm does for an owner who is in their downloads folder. */
function run(args: string[], env: Record<string, string> = {}) {
  return spawnSync(process.execPath, [join(import.meta.dirname, 'cli.ts'), ...args], {
    cwd: root,
    env: { INIT_CWD: join(root, 'downloads'), NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE, ...env },
    encoding: 'utf8',
  });
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'catalogue-'));
  for (const folder of ['content', 'downloads']) mkdirSync(join(root, folder));
  write('downloads/tee.csv', shopifyCsv([{ ...TEE, sku: 'ONE', type: 'T-Shirts', quantity: '4' }]));
});

afterEach(() => rmSync(root, { recursive: true }));

test('an import leaves one tidy file, with prices in dollars and no defaults', () => {
  expect(run(['import', 'tee.csv']).stdout).toContain('1 product, 1 variant, 4 units, 0 on sale');
  expect(readdirSync(join(root, 'content'))).toEqual(['products.json']);
  expect(read(CATALOGUE)).toMatchInlineSnapshot(`
    "{
      "format": 1,
      "products": [
        {
          "id": 1,
          "handle": "tee",
          "name": "Tee",
          "category": "T-Shirts",
          "price": "19.99",
          "variants": [{ "sku": "ONE", "stock": 4 }]
        }
      ]
    }
    "
  `);
});

test('a dry run reports and writes nothing', () => {
  expect(run(['import', 'tee.csv', '--dry-run']).stdout).toContain('1 added');
  expect(readdirSync(join(root, 'content'))).toEqual([]);
});

// Each variable is what npm 11 sets for those flags.
test.each([
  ['--dry-run', { npm_config_dry_run: 'true' }],
  ['--replace', { npm_config_replace_registry_host: 'true' }],
  ['--replace --dry-run', { npm_config_replace_registry_host: '--dry-run' }],
  ['--collections=Sale', { npm_config_collections: 'Sale' }],
])('nothing is imported when npm has kept %s for itself', (_, env) => {
  expect(run(['import', 'tee.csv'], env).stderr).toContain('npm kept --');
  expect(readdirSync(join(root, 'content'))).toEqual([]);
});

test('--collections can name the tags to use', () => {
  write('downloads/tags.csv', 'Handle,Title,Variant Price,Tags\ntee,Tee,10,"Sale, Old"\n');
  run(['import', 'tags.csv', '--collections=Sale']);
  expect(JSON.parse(read(CATALOGUE)).collections).toMatchObject([{ title: 'Sale' }]);
});

test("a removed product's SKU is still off limits two imports later", () => {
  write('downloads/cap.csv', shopifyCsv([{ ...TEE, handle: 'cap', sku: 'TWO' }]));
  write('downloads/bag.csv', shopifyCsv([{ ...TEE, handle: 'bag', sku: 'ONE' }]));
  for (const file of ['tee.csv', 'cap.csv', 'bag.csv']) run(['import', file, '--replace']);

  expect(JSON.parse(read(CATALOGUE))).toMatchObject({
    retiredId: 2,
    products: [{ id: 3, variants: [{ sku: 'P3' }] }],
  });
});

test.each([
  ['a missing file', ['import', 'none.csv'], 'There is no file at'],
  ['a folder', ['import', '.'], 'There is no file at'],
  ['a letter', ['import', 'letter.txt'], 'not a table of products'],
  ['a huge file', ['import', 'huge.csv'], 'over 50 MB'],
  ['a bad last row', ['import', 'bad.csv', '--replace'], 'Row 3, column "Variant Price": "free"'],
  ['a mistyped flag', ['import', 'tee.csv', '--dryrun'], 'Usage:'],
  ['no file at all', ['import'], 'Usage:'],
])('%s is refused in plain words, and the catalogue stays as it was', (_, args, message) => {
  const before = '{"format":1,"products":[]}';
  write(CATALOGUE, before);
  write('downloads/letter.txt', 'Dear shop,\nthank you.\n');
  write('downloads/bad.csv', shopifyCsv([TEE, { ...TEE, handle: 'cap', price: 'free' }]));
  write('downloads/huge.csv', '');
  truncateSync(join(root, 'downloads/huge.csv'), 51 * 1024 * 1024);

  const { status, stderr } = run(args);
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(read(CATALOGUE)).toBe(before);
});

test('a catalogue with a typing mistake is never written over', () => {
  write(CATALOGUE, '{"format":1,');
  expect(run(['import', 'tee.csv', '--replace']).stderr).toContain(`Put ${CATALOGUE} right`);
  expect(read(CATALOGUE)).toBe('{"format":1,');
});
