/**
 * 128 random bits, in hexadecimal. `crypto.randomUUID` is not used because it is missing on pages served over
 * plain HTTP, as when a phone opens the dev server on a developer's machine.
 */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}
