import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exitWith, root } from './project.mjs';

/**
 * Installs the project's locked dependencies, unless they are installed already.
 * @param {{ forBuild: boolean }} use a build needs no test tools
 * @returns {string} the folder of their commands
 */
export function ensureDependencies({ forBuild }) {
  return ensureInstalled(root, 'dependencies', { withDev: !forBuild });
}

/**
 * Installs a large program that few commands need, such as the Netlify CLI. It has a lock file of its own, and lives
 * in .tools/.
 * @param {string} name a folder in tools/setup/packages
 * @returns {string}
 */
export function ensureTool(name) {
  const folder = join(root, '.tools', name);
  cpSync(join(root, 'tools', 'setup', 'packages', name), folder, { recursive: true });
  return ensureInstalled(folder, name, { withDev: false });
}

/**
 * @param {string} folder
 * @param {string} what
 * @param {{ withDev: boolean }} options
 * @returns {string}
 */
function ensureInstalled(folder, what, { withDev }) {
  const modules = join(folder, 'node_modules');
  if (!isCurrent(folder, withDev)) {
    // `npm ci` would empty the folder that the link points to, which is another checkout's.
    if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) {
      exitWith(
        'node_modules is a link to a folder that does not match package-lock.json: remove the link, or install there.',
      );
    }
    console.error(`Installing ${what} ...`);
    const args = [
      'ci',
      withDev ? '--include=dev' : '--omit=dev',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ];
    if (spawnSync('npm', args, { cwd: folder, stdio: ['ignore', 2, 2] }).status !== 0) {
      exitWith(`Installing ${what} failed: see the messages from npm above.`);
    }
  }
  return join(modules, '.bin');
}

/**
 * @param {string} folder
 * @param {boolean} withDev
 * @returns {boolean}
 */
function isCurrent(folder, withDev) {
  // npm writes this record last, so an interrupted install has none.
  const record = join(folder, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(([path, locked]) => {
    if (path === '' || (locked.dev && !withDev)) return true;
    if (!installed[path]) return Boolean(locked.optional || locked.devOptional || locked.extraneous);
    return installed[path].version === locked.version && existsSync(join(folder, path));
  });
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string } & Partial<Record<'dev' | 'optional' | 'devOptional' | 'extraneous', true>>>}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}
