import { countOf } from '../../../src/domain/words.ts';
import type { Downloads } from './download.ts';

/** Prints download progress: one line that updates in a terminal, or a line every 50 pictures in a log. */
export function showProgress(done: number, total: number): void {
  const line = `Pictures: ${done} of ${total}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === total ? '\n' : ''}`);
  else if (done % 50 === 0 || done === total) console.error(line);
}

export function formatDownloads({ saved, failures }: Downloads): string {
  const lines = failures.map(
    ({ address, handles, reason }) => `  ${handles.join(', ')}: ${address} ${reason}`,
  );
  const failed = `${countOf(failures.length, 'picture')} failed, and stayed as web addresses:`;
  return [
    `Downloaded ${countOf(saved, 'picture')}.`,
    ...(lines.length > 0 ? [failed, ...lines.sort()] : []),
  ].join('\n');
}
