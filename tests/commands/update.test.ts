import { execFileSync } from 'node:child_process';
import { cpSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runScript, scratchFolder } from '../support/command.ts';

const env = {
  PATH: process.env.PATH,
  GIT_AUTHOR_NAME: 'Owner',
  GIT_AUTHOR_EMAIL: 'owner@example.com',
  GIT_COMMITTER_NAME: 'Owner',
  GIT_COMMITTER_EMAIL: 'owner@example.com',
};
const git = (cwd, ...args) => execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const update = (cwd, source) => runScript('tools/setup/update.mjs', [source], { cwd, env });

/** Null removes a file. */
function commit(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (text === null) rmSync(join(folder, name));
    else writeFileSync(join(folder, name), text);
  }
  git(folder, 'init');
  git(folder, 'add', '-A');
  git(folder, 'commit', '-m', 'A change');
}

function filesIn(folder) {
  const names = globSync('{content,src}/*', { cwd: folder });
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

const MAKERS = {
  cloned: (source, shop) => git(source, 'clone', '.', shop),
  scaffolded: (source, shop) =>
    cpSync(source, shop, { recursive: true, filter: (path) => !path.endsWith('.git') }),
};

describe.each(Object.keys(MAKERS))('a %s shop', (made) => {
  function shopAndSource() {
    const source = scratchFolder();
    const shop = scratchFolder();
    const sample = {
      'content/shop.json': 'sample',
      'content/tee.jpg': 'sample tee',
      'content/terms.md': 'terms',
    };
    commit(source, { ...sample, 'tools/setup/run.mjs': '', 'src/checkout.ts': 'first', 'src/old.ts': 'old' });
    commit(source, { 'src/checkout.ts': 'second' });
    MAKERS[made](source, shop);
    commit(shop, { 'content/shop.json': 'mine', 'content/tee.jpg': null, 'src/mine.ts': 'my own' });
    return { shop, source };
  }

  test('takes each later version, and nothing of its sample content', async () => {
    const { shop, source } = shopAndSource();
    const sample = ['shop.json', 'tee.jpg', 'terms.md', 'faq.md'].map((name) => [
      `content/${name}`,
      'new sample',
    ]);
    commit(source, { ...Object.fromEntries(sample), 'src/checkout.ts': 'mended', 'src/old.ts': null });
    expect(await update(shop, source)).toEqual({ code: 0, output: expect.stringContaining('Updated') });
    commit(source, { 'content/faq.md': 'longer', 'src/checkout.ts': 'mended again' });
    await update(shop, source);

    expect(filesIn(shop)).toEqual({
      'content/shop.json': 'mine',
      'content/terms.md': 'terms',
      'src/checkout.ts': 'mended again',
      'src/mine.ts': 'my own',
    });
    expect(git(shop, 'status', '--porcelain')).toBe('');
    expect(await update(shop, source)).toEqual({ code: 0, output: 'This shop is up to date.\n' });
  });

  test("is shown the changelog's entries that it takes, and none that it had", async () => {
    const { shop, source } = shopAndSource();
    const [second, third] = ['## 2.0.0\n\n- Drops.\n', '## 3.0.0\n\n### Breaking changes\n\n- Send an id.\n'];
    commit(source, { 'CHANGELOG.md': `# Changelog\n\n${second}` });
    expect((await update(shop, source)).output).toMatch(/^## 2.0.0\n\n- Drops.\n\nUpdated/);
    commit(source, { 'CHANGELOG.md': `# Changelog\n\n${third}\n${second}` });
    expect((await update(shop, source)).output.split('Updated')[0]).toBe(`${third}\n`);
  });

  test('is told of code that both have changed, and can stay as it was', async () => {
    const { shop, source } = shopAndSource();
    commit(shop, { 'src/checkout.ts': 'my way' });
    commit(source, { 'src/checkout.ts': 'mended', 'content/shop.json': 'new sample' });
    const before = filesIn(shop);

    expect(await update(shop, source)).toEqual({
      code: 1,
      output: expect.stringMatching(/changed:\nsrc\/checkout.ts\nSettle/),
    });
    git(shop, 'merge', '--abort');
    expect(filesIn(shop)).toEqual(before);
  });

  test('is left alone when it has unsaved changes, or the address is of something else', async () => {
    const { shop, source } = shopAndSource();
    const other = scratchFolder();
    commit(other, { 'notes.txt': '' });
    expect(await update(shop, other)).toEqual({
      code: 1,
      output: expect.stringContaining("not this shop's source"),
    });

    writeFileSync(join(shop, 'content/shop.json'), 'half edited');
    expect(await update(shop, source)).toEqual({
      code: 1,
      output: expect.stringContaining('Commit your changes'),
    });
    expect(filesIn(shop)['content/shop.json']).toBe('half edited');
  });
});

test("the package's version is the changelog's latest", () => {
  const [, latest] = /^## (\S+)/m.exec(readFileSync('CHANGELOG.md', 'utf8'));
  expect(JSON.parse(readFileSync('package.json', 'utf8')).version).toBe(latest);
});
