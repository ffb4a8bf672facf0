import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exitWith, root } from './project.mjs';

/** Installs the locked dependencies, unless they are what is installed already. */
export function ensureDependencies() {
  if (areCurrent()) return;
  // `npm ci` would empty the folder that the link points to, which is another checkout's.
  if (lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    exitWith(
      'node_modules is a link to a folder that does not match package-lock.json: remove the link, or install there.',
    );
  }
  console.error('Installing dependencies ...');
  const args = ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  if (spawnSync('npm', args, { cwd: root, stdio: ['ignore', 2, 2] }).status !== 0) {
    exitWith('The dependencies could not be installed: see the messages from npm above.');
  }
}

/** @returns {boolean} */
function areCurrent() {
  // npm writes this record last, so an interrupted install has none.
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(([path, locked]) => {
    if (path === '') return true;
    if (!installed[path]) return locked.optional === true || locked.extraneous === true;
    return installed[path].version === locked.version && existsSync(join(root, path));
  });
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean, extraneous?: boolean }>}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}
