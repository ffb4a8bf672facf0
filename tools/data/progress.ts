import type { OnProgress } from '../../src/server/recovery/take-backup.ts';

const EVERY_MS = 3000;

/** Prints how many documents are done, every few seconds. */
export function printProgress(verb: string): OnProgress {
  let printedAt = Date.now();
  return (done) => {
    if (Date.now() - printedAt < EVERY_MS) return;
    printedAt = Date.now();
    console.error(`${verb} ${done.toLocaleString('en-US')} documents ...`);
  };
}
