// The hashes by which a repeated request is recognised. Stored documents hold these hashes, so the way that
// they are computed must never change.
import type { KeyedRequest } from '../../domain/idempotency.ts';
import { idFor } from './ids.ts';

const HASH_LENGTH = 12;

/** The idempotency key for a caller's `id`. */
export function requestKeyOf(id: string): string {
  return idFor(id).slice(0, HASH_LENGTH);
}

/**
 * A hash of a request's contents. The order of fields makes no difference, and a null field counts as left
 * out.
 */
export function fingerprintOf(contents: unknown): string {
  const json = JSON.stringify(contents, (_, value: unknown) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const fields = Object.entries(value).filter(([, field]) => field !== null);
    return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  return requestKeyOf(json);
}

/**
 * The idempotency record (key, hash of contents, time) of a request. Undefined if the caller sent no `id`.
 */
export function keyedRequest(id: string, contents: unknown, at: number): KeyedRequest;
export function keyedRequest(id: string | undefined, contents: unknown, at: number): KeyedRequest | undefined;
export function keyedRequest(
  id: string | undefined,
  contents: unknown,
  at: number,
): KeyedRequest | undefined {
  return id === undefined ? undefined : { key: requestKeyOf(id), fingerprint: fingerprintOf(contents), at };
}

/**
 * The idempotency record of a request without an `id`, keyed by a hash of its contents. Use this only where
 * the same contents would never be sent twice on purpose.
 */
export function keyedByContents(contents: unknown, at: number): KeyedRequest {
  return { key: fingerprintOf(contents), fingerprint: null, at };
}
