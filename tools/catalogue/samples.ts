import { resolve } from 'node:path';

/**
 * An optional folder of real shops' exports, for tests. They belong to those shops, so they are not in this
 * repository.
 */
export const SAMPLES_DIR: string = process.env.CATALOGUE_SAMPLES_DIR ?? '';

export function samplePath(name: string): string {
  return resolve(SAMPLES_DIR, name);
}
