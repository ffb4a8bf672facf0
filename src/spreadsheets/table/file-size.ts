import { Unreadable } from './unreadable.ts';

const MAX_MEGABYTES = 50;

/** Throws if a file is too large. Call this before loading the file, so that a huge one is never read. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1024 * 1024) {
    throw new Unreadable(`The file is over ${MAX_MEGABYTES} MB. Split it into smaller files.`);
  }
}
