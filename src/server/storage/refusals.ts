import { Refusal } from '../../domain/refusal.ts';
import { isRateLimited } from './storage-fetch.ts';

/**
 * The error to send for a request that failed because of storage: "busy" if storage is rate limiting calls,
 * which the browser retries automatically, and otherwise "unavailable".
 */
export function storageRefusal(cause: unknown): Refusal {
  if (isRateLimited(cause)) return busyRefusal(cause);
  return new Refusal('unavailable', 'The shop is having trouble right now. Please try again in a moment.', {
    cause,
    retryAfterSeconds: 5,
  });
}

export function busyRefusal(cause?: unknown): Refusal {
  return new Refusal('busy', 'The shop is very busy. Please try again in a moment.', {
    cause,
    retryAfterSeconds: 1,
  });
}
