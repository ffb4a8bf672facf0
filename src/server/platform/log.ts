/**
 * Patterns for the private text to remove from logs. They are anchored to the start of a word or to a fixed
 * prefix. Otherwise matching would be retried at every character, which takes seconds on a very long word.
 */
const PRIVATE = [
  /(?<![^\s<>"'])[^\s<>"']+@[^\s<>"']+/g, // e-mail addresses, and passwords in URLs
  /\b(?:[sr]k|whsec)_[\w*]+|\b\w+_secret_\w+/g, // Stripe's keys and client secrets
  /https?:\/\/\S+/g, // a build hook's address is its password
  /\b\d{1,3}(?:\.\d{1,3}){3}\b/g, // IP addresses
];

/**
 * Logs a failure as one line of JSON. Other services' error messages may quote anything, so secrets and
 * personal details are removed.
 */
export function logFailure(event: string, error: unknown, facts: Record<string, string | number> = {}): void {
  const message = PRIVATE.reduce((text, pattern) => text.replace(pattern, '[removed]'), describe(error));
  console.error(JSON.stringify({ level: 'error', event, ...facts, error: message.slice(0, 600) }));
}

/** Awaits `work`, and logs a failure instead of throwing. For work that something else will finish later. */
export async function logIfFails(event: string, work: Promise<unknown>): Promise<void> {
  try {
    await work;
  } catch (error) {
    logFailure(event, error);
  }
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return `${error.name}: ${error.message}${error.cause ? ` < ${describe(error.cause)}` : ''}`;
}
