import { resolve } from 'node:path';

/** Other shops' exports are theirs, so they are not in this repository. This is a folder of them, if there is one. */
export const SAMPLES_DIR: string = process.env.CATALOGUE_SAMPLES_DIR ?? '';

export function samplePath(name: string): string {
  return resolve(SAMPLES_DIR, name);
}
