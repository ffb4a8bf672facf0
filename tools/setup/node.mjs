import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { exitWith, root } from './project.mjs';

const wanted = Number.parseInt(readFileSync(join(root, '.nvmrc'), 'utf8'));
const ownCopy = join(root, '.node');

/**
 * Finds or fetches a Node as new as `.nvmrc` asks.
 * @returns {string} the folder that holds it
 */
export function ensureNode() {
  if (Number.parseInt(process.versions.node) >= wanted) return dirname(process.execPath);
  const bin = join(ownCopy, 'bin');
  if (majorVersionOf(join(bin, 'node')) >= wanted && existsSync(join(bin, 'npm'))) return bin;

  if (spawnSync('micromamba', ['--version']).error) {
    exitWith(`This shop needs Node ${wanted} or later, not ${process.version}: install it from nodejs.org.`);
  }
  console.error(`Fetching Node ${wanted} from conda-forge into .node/ ...`);
  rmSync(ownCopy, { recursive: true, force: true });
  const args = ['create', '-y', '-q', '-p', ownCopy, '-c', 'conda-forge', `nodejs=${wanted}`];
  if (spawnSync('micromamba', args, { stdio: ['ignore', 'ignore', 'inherit'] }).status !== 0) {
    exitWith(`Node ${wanted} could not be fetched: install it from nodejs.org.`);
  }
  return bin;
}

/**
 * @param {string} program
 * @returns {number} NaN when the program does not run
 */
function majorVersionOf(program) {
  return Number.parseInt(spawnSync(program, ['-p', 'process.versions.node'], { encoding: 'utf8' }).stdout);
}
