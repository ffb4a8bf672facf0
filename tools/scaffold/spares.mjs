import { join } from 'node:path';
import { root } from '../setup/project.mjs';

/** npm never packs the first of these and renames the second, so each travels as a spare under another name. */
export const UNPACKABLE = ['package-lock.json', '.gitignore'];
export const SPARES = join(root, 'tools', 'scaffold', 'spares');

/**
 * @param {string} name
 * @returns {string}
 */
export function spareOf(name) {
  return join(SPARES, `spare-${name}.txt`);
}
