import { useRef, useState } from 'react';
import { ApiError, asApiError, newChangeId } from '../client/api.ts';

export interface Change {
  sending: boolean;
  /** Runs `work`, unless the last is still running. Its `id` stays the same until the shop has said yes or no. */
  run(work: (id: string) => Promise<void>): Promise<ApiError | null>;
}

/** One press at a time, and one id for all the tries at one change. */
export function useChange(): Change {
  const [sending, setSending] = useState(false);
  // Two presses can come before React has drawn the first.
  const isRunning = useRef(false);
  const id = useRef<string>(null);

  async function run(work: (id: string) => Promise<void>): Promise<ApiError | null> {
    if (isRunning.current) return null;
    isRunning.current = true;
    setSending(true);
    try {
      await work((id.current ??= newChangeId()));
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
