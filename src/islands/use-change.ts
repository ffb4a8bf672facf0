import { useRef, useState } from 'react';
import { ApiError, asApiError, newIdempotencyKey } from '../client/api.ts';

export interface Change {
  sending: boolean;
  /**
   * Runs `work` and returns its error, or null. Does nothing if the previous call is still running. `id` is
   * an idempotency key, which stays the same until `work` succeeds or is rejected with a 4xx.
   */
  run(work: (id: string) => Promise<void>): Promise<ApiError | null>;
}

/**
 * Runs a request that changes something, ignoring double clicks and giving all its retries one idempotency
 * key.
 */
export function useChange(): Change {
  const [sending, setSending] = useState(false);
  // A ref as well as state, because a second click can come before React has rendered the first.
  const isRunning = useRef(false);
  const id = useRef<string>(null);

  async function run(work: (id: string) => Promise<void>): Promise<ApiError | null> {
    if (isRunning.current) return null;
    isRunning.current = true;
    setSending(true);
    try {
      await work((id.current ??= newIdempotencyKey()));
      id.current = null;
      return null;
    } catch (cause) {
      const error = asApiError(cause);
      if (error.isRefusal) id.current = null;
      return error;
    } finally {
      isRunning.current = false;
      setSending(false);
    }
  }

  return { sending, run };
}
