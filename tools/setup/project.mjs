import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {string} sentence
 * @returns {never}
 */
export function exitWith(sentence) {
  console.error(sentence);
  process.exit(1);
}
