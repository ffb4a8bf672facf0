import { join } from 'node:path';
import { root } from '../setup/project.mjs';

/**
 * Files that do not survive packing: npm omits package-lock.json and renames .gitignore. The package carries
 * a spare copy of each under another name.
 */
export const UNPACKABLE = ['package-lock.json', '.gitignore'];
export const SPARES = join(root, 'tools', 'scaffold', 'spares');

/**
 * The path of the spare copy of one of the UNPACKABLE files.
 * @param {string} name
 * @returns {string}
 */
export function spareOf(name) {
  return join(SPARES, `spare-${name}.txt`);
}
