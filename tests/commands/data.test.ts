import { hash } from 'node:crypto';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isBackedUp } from '../../src/server/recovery/take-backup.ts';
import { inspect } from '../../src/server/storage/inspect.ts';
import { openBackupFile, writeBackupFile } from '../../tools/data/backup-file.ts';
import { atomicBlobs, blobsContext } from '../../tools/sandbox/blobs.ts';
import { claimDataFolder, shareBlobsContext } from '../../tools/sandbox/data-folder.ts';
import { LOOPBACK, serve } from '../../tools/sandbox/loopback.ts';
import { entriesIn } from '../support/backups.ts';
import { PROJECT, runScript, scratchFolder } from '../support/command.ts';
import { ZOE } from '../support/customer.ts';

const SAMPLE = join(PROJECT, 'tests/releases/1/backup.jsonl');

function commandsIn(cwd, env = {}) {
  return (name, ...args) => runScript(`tools/data/${name}-cli.ts`, args, { cwd, env });
}

/** Every document of the sample is there to the byte, but for the derived ones and those that a restore must change. */
async function expectSample(file) {
  const [restored, sample] = await Promise.all([file, SAMPLE].map(entriesIn));
  const textOf = (key) => restored.find((entry) => entry.key === key)?.text;
  const isUnsentMail = ({ key, text }) => key.startsWith('mail/') && JSON.parse(text).data.letter;
  const kept = sample.filter(
    (entry) =>
      isBackedUp(entry.key) && !isUnsentMail(entry) && !/^(stock$|publishing$|orders\/)/.test(entry.key),
  );
  const ordersIn = (entries) =>
    entries
      .filter(({ key }) => key.startsWith('orders/'))
      .map(({ key, text }) => ({ ...inspect(key, text).data, queuedMail: [] }));
  expect(ordersIn(restored)).toEqual(ordersIn(sample));
  expect(kept.length).toBeGreaterThan(50);
  expect(kept.map(({ key }) => ({ key, text: textOf(key) }))).toEqual(kept);
}

const fileOf = (entry) => {
  const line = `${JSON.stringify(entry)}\n`;
  return [`${JSON.stringify({ shopBackup: 1, sha256: hash('sha256', line) })}\n`, line];
};

/** A Blobs server on loopback, which notes the paths that it is asked for. */
async function serveBlobs() {
  const answer = atomicBlobs(scratchFolder(), 'token');
  const paths = [];
  const server = await serve(async (request) => {
    paths.push(new URL(request.url).pathname);
    // In the form that Netlify's API takes, its local server misreads a listing's prefix.
    if (request.url.includes('?prefix='))
      return answer(new Request(request.url.replace('/api/v1/blobs', ''), request));
    const response = await answer(request);
    if (!request.headers.get('Accept')?.includes('signed-url') || !response.ok) return response;
    // Netlify's API answers with a signed address, and this server does not know its own port.
    const { pathname, search } = new URL((await response.json()).url);
    return Response.json({ url: url + pathname + search });
  });
  onTestFinished(server.close);
  const url = `http://${LOOPBACK}:${server.port}`;
  return { url, paths };
}

test('a stopped shop is restored, finds nothing to repair a second time, and backs up the same documents to a private file', async () => {
  const folder = scratchFolder();
  const run = commandsIn(folder);
  expect(await run('restore', SAMPLE)).toMatchObject({ code: 0 });
  expect(await run('restore', SAMPLE)).toEqual({ code: 0, output: expect.not.stringContaining('Put back') });
  expect(await run('backup', 'shop.backup')).toMatchObject({ code: 0 });

  await expectSample(join(folder, 'shop.backup'));
  expect(statSync(join(folder, 'shop.backup')).mode & 0o777).toBe(0o600);
});

test("a running shop's data is reached through its own server, never behind its back", async () => {
  const folder = scratchFolder();
  const { url, paths } = await serveBlobs();
  claimDataFolder(join(folder, '.data'));
  shareBlobsContext(join(folder, '.data'), blobsContext(url, 'token'));

  expect(await commandsIn(folder)('restore', SAMPLE)).toMatchObject({ code: 0 });
  expect(paths).toContain('/sandbox/site:shop-dev/stock');
  expect(existsSync(join(folder, '.data/blobs'))).toBe(false);
});

test("with --deployed, production's store is restored and erased from, and going back does not undo the erasure", async () => {
  const folder = scratchFolder();
  const { url, paths } = await serveBlobs();
  const run = commandsIn(folder, {
    NETLIFY_API_URL: url,
    NETLIFY_SITE_ID: 'site',
    NETLIFY_AUTH_TOKEN: 'token',
  });

  await run('restore', SAMPLE, '--deployed');
  expect(await run('erase', ZOE.email, '--deployed')).toEqual({
    code: 1,
    output: expect.stringContaining('may yet be paid'),
  });
  expect(await run('erase', ZOE.email, '--deployed', '--force')).toEqual({
    code: 0,
    output: expect.stringContaining('orders: 11'),
  });
  await run('restore', SAMPLE, '--deployed', '--force');
  await run('backup', 'shop.backup', '--deployed');

  const backup = readFileSync(join(folder, 'shop.backup'), 'utf8');
  expect(backup).toContain('orders/100001');
  expect(backup).not.toContain(ZOE.email);
  expect(paths).toContain('/api/v1/blobs/site/site:shop-production/stock');
});

test('a --dry-run that npm kept for itself does not become a real erasure', async () => {
  const run = commandsIn(scratchFolder(), { npm_config_dry_run: 'true' });
  expect(await run('erase', ZOE.email)).toEqual({
    code: 1,
    output: expect.stringContaining('npm kept --dry-run'),
  });
});

test.each([
  ['is cut short', (text) => text.slice(0, text.lastIndexOf('{"key"')), /damaged/],
  ['has a changed figure', (text) => text.replace('3400', '3401'), /damaged/],
  ['is newer', (text) => text.replace('"shopBackup":1', '"shopBackup":99'), /newer version/],
  ['is something else', () => 'name,price\n', /not a backup/],
  ['is empty', () => '', /not a backup/],
])('a backup that %s is refused', async (_, spoil, reason) => {
  const file = join(scratchFolder(), 'shop.backup');
  writeFileSync(file, spoil(readFileSync(SAMPLE, 'utf8')));
  await expect(openBackupFile(file)).rejects.toThrow(reason);
});

test('a backup never replaces another, and one with a key that the shop could not write is refused', async () => {
  const file = join(scratchFolder(), 'shop.backup');
  await writeBackupFile(file, fileOf({ key: 'orders/../stock', text: '{}' }));
  await expect(writeBackupFile(file, [])).rejects.toThrow(/could not be saved/);
  await expect(openBackupFile(file)).rejects.toThrow(/damaged/);
});

test('a backup with one newer document is refused', async () => {
  const file = join(scratchFolder(), 'shop.backup');
  await writeBackupFile(file, fileOf({ key: 'unhandled/1', text: '{"format":2}' }));
  await expect(openBackupFile(file)).rejects.toThrow(/newer version/);
});
