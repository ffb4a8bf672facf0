import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT, runScript, scratchFolder } from '../support/command.ts';

const { bin } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
const [CREATE] = Object.values(bin);
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

test.skipIf(!existsSync(join(PROJECT, '.git')))(
  'a shop made from the packed project has every file that git would keep, and no other',
  async () => {
    const folder = scratchFolder();
    run(PROJECT, 'npm', 'pack', '--pack-destination', folder);
    run(folder, 'tar', 'xzf', ...readdirSync(folder));
    expect(await runScript(join(folder, 'package', CREATE), ['my-shop'], { cwd: folder })).toMatchObject({
      code: 0,
    });

    const shop = join(folder, 'my-shop');
    const made = readdirSync(shop, { recursive: true }).filter((path) => statSync(join(shop, path)).isFile());
    const kept = run(PROJECT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
      .split('\0')
      .filter((path) => path && path !== 'node_modules' && existsSync(join(PROJECT, path)));
    expect(made.sort()).toEqual(kept.sort());
    for (const name of ['package-lock.json', '.gitignore']) {
      expect(readFileSync(join(shop, name), 'utf8')).toBe(readFileSync(join(PROJECT, name), 'utf8'));
    }
  },
);

test('a folder that has anything in it is left alone', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  expect(await runScript(CREATE, ['.'], { cwd: folder })).toEqual({
    code: 1,
    output: expect.stringContaining('not an empty folder'),
  });
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});
