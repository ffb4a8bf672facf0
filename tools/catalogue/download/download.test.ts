import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { serve } from '../../sandbox/loopback.ts';
import { importRows, productIn, shopifyCsv, TEE } from '../../../tests/support/product-files.ts';
import { downloadPictures } from './download.ts';

const PNG = await sharp({ create: { width: 400, height: 500, channels: 3, background: 'navy' } })
  .png()
  .toBuffer();
const ANSWERS = {
  '/missing.jpg': () => new Response(null, { status: 404 }),
  '/page.jpg': () => new Response('<html>Sign in</html>', { headers: { 'Content-Type': 'image/jpeg' } }),
  '/half.png': () => new Response(PNG.subarray(0, PNG.length / 2)),
  '/huge.png': () => new Response(Buffer.alloc(2 * 1024 * 1024)),
  '/stalled.png': () => new Response(new ReadableStream()),
};
let root, server, requests;

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'pictures-'));
  requests = [];
  server = await serve(
    ({ url }) => (requests.push(url), ANSWERS[new URL(url).pathname]?.() ?? new Response(PNG)),
  );
});
afterEach(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

const address = (path) => `http://127.0.0.1:${server.port}${path}`;
const rowsWith = (...paths) =>
  paths.map((path, index) => ({ ...(index ? { handle: 'tee' } : TEE), picture: address(path) }));
const readJson = (path) => JSON.parse(readFileSync(join(root, 'content', path), 'utf8'));

async function download(shop, limits?) {
  return { ...shop, ...(await downloadPictures(shop.catalogue, { folder: root, onProgress() {}, limits })) };
}

function run(rows, ...flags) {
  writeFileSync(join(root, 'tee.csv'), shopifyCsv(rows));
  const args = [join(import.meta.dirname, '../cli.ts'), 'import', 'tee.csv', '--download-images', ...flags];
  return promisify(execFile)(process.execPath, args, { cwd: root, env: {} });
}

test('pictures become files with safe names that the build knows, and a failure keeps its address', async () => {
  const { stdout, stderr } = await run(rowsWith('/a/..%2F..%2FFront.exe?v=1', '/missing.jpg'));
  const [saved, failed] = readJson('products.json').products[0].images;
  expect(saved.src).toMatch(/^imported\/[a-z0-9-]+\.png$/);
  expect(Object.keys(readJson('images/hashes.json'))).toEqual([saved.src]);
  expect(failed.src).toBe(address('/missing.jpg'));
  expect(stdout).toContain(`tee: ${failed.src} answered 404`);
  expect(stderr).toContain('Pictures: 2 of 2');
});

test('a dry run downloads nothing', async () => {
  await run(rowsWith('/front.png'), '--dry-run');
  expect(requests).toEqual([]);
  expect(existsSync(join(root, 'content'))).toBe(false);
});

test('a re-import keeps a downloaded picture once, until the file replaces it', async () => {
  const imported = importRows(rowsWith('/front.png', '/back.png'));
  const first = await download(imported);
  expect(importRows(rowsWith('/front.png', '/back.png'), first).catalogue).toEqual(first.catalogue);
  expect(productIn(importRows(rowsWith('/new.png', '/back.png'), first)).images).toEqual([
    { src: address('/new.png') },
    productIn(first).images[1],
  ]);
  await download(imported);
  expect(requests).toHaveLength(2);
});

test.each([
  ['/page.jpg', 'is not a whole JPEG', 60],
  ['/half.png', 'is not a whole JPEG', 60],
  ['/huge.png', 'is over 1 MB', 60],
  ['/stalled.png', 'took over 0.05 seconds', 0.05],
])('%s is not kept, because it %s', async (path, reason, seconds) => {
  const { failures } = await download(importRows(rowsWith(path)), { megabytes: 1, seconds });
  expect(failures).toMatchObject([{ reason: expect.stringContaining(reason) }]);
  expect(readdirSync(join(root, 'imported'))).toEqual([]);
});
