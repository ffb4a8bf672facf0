import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

export const ID_PATTERN = /^[0-9a-f]{32}$/;

/** 128 unguessable bits. */
export function newId(): string {
  return randomBytes(16).toString('hex');
}

/** A hash of `text`, to use in storage keys and documents without revealing the text. */
export function idFor(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

/** Compares in constant time. */
export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(idFor(given)), Buffer.from(idFor(secret)));
}
