import { type Dispatch, type SetStateAction, useCallback, useEffect, useState } from 'react';
import { type ApiError, asApiError } from '../client/api.ts';

export interface Loaded<T> {
  /** The latest answer, which stays while a newer one is on its way. */
  data: T | null;
  error: ApiError | null;
  reload(): void;
  set: Dispatch<SetStateAction<T | null>>;
}

/** Loads again whenever `load` changes, so it must be stable. An answer that was overtaken is dropped. */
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
