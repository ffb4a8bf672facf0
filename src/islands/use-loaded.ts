import { type Dispatch, type SetStateAction, useCallback, useEffect, useState } from 'react';
import { type ApiError, asApiError } from '../client/api.ts';

export interface Loaded<T> {
  /** The latest result of `load`. It is kept while a newer result is loading. */
  data: T | null;
  error: ApiError | null;
  reload(): void;
  set: Dispatch<SetStateAction<T | null>>;
}

/**
 * Calls `load`, and calls it again whenever `load` changes, so pass a stable function. The result of a call
 * is ignored if a later call has begun.
 */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [data, set] = useState<T | null>(null);
  const [error, setError] = useState<ApiError | null>(null);
  const [round, setRound] = useState(0);

  useEffect(() => {
    let wanted = true;
    load().then(
      (answer) => {
        if (!wanted) return;
        set(answer);
        setError(null);
      },
      (cause: unknown) => wanted && setError(asApiError(cause)),
    );
    return () => {
      wanted = false;
    };
  }, [load, round]);

  return { data, error, set, reload: useCallback(() => setRound((count) => count + 1), []) };
}
