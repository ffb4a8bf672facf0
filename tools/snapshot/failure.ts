// Reports why a build failed, for the shop's owner to see. A build cannot write to the shop's storage, so it posts
// the reason to the live site's API.
import { stripVTControlCharacters } from 'node:util';

const MAX_REASON = 600;

/** The error in a build's output, without the progress before it or the stack trace after it. */
export function reasonIn(output: string): string {
  const lines = stripVTControlCharacters(output).split('\n');
  const errors = lines.filter((line) => line.trim() && !/^[\d:]{8} (?!\[ERROR\])/.test(line));
  const end = errors.findIndex((line) => /^\s*(at |Location:|Stack trace:)/.test(line));
  const message = errors
    .slice(0, end < 0 ? undefined : end)
    .map((line) => line.replace(/^[\d:]{8} \[ERROR\]( \[\w+\])?/, ''));
  return [...new Set(message.map((line) => line.trim()))].join(' ').slice(0, MAX_REASON);
}

/**
 * Posts a build's failure to the live site. `changes` is the number of staff's saves that the build included. It
 * does nothing if URL or ADMIN_PASSWORD is unset, and only logs an error if the site cannot be reached.
 */
export async function reportFailure(changes: number, reason: string): Promise<void> {
  const { URL: site, ADMIN_PASSWORD: password } = process.env;
  if (!site || !password) return;
  const query = new URLSearchParams({ failed: String(changes), reason: reason.slice(0, MAX_REASON) });
  await fetch(`${site}/api/admin/publish?${query}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${encodeURIComponent(password)}` },
    signal: AbortSignal.timeout(10_000),
  }).catch((error: unknown) => console.error('The live site could not be told of the failure.', error));
}
