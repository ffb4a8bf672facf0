import { useEffect, useRef } from 'react';
import { $writes, admin } from '../../../client/admin/admin-api.ts';
import { read } from '../../../client/api.ts';
import type { Today } from '../../../server/admin/today.ts';
import { useLoaded, type Loaded } from '../../use-loaded.ts';

/** Each look is a function call, so changes that come together share one. */
const PAUSE_MS = 400;

const loadToday = (): Promise<Today> => read(() => admin.today.$get());

/** Looks again on each move to another screen, after each change, and when staff come back to the page. */
export function useToday(path: string | undefined): Loaded<Today> {
  const today = useLoaded(loadToday);
  const { reload } = today;
  const lookedFrom = useRef(path);

  useEffect(() => {
    let pause: number | undefined;
    function lookSoon(): void {
      clearTimeout(pause);
      if (!document.hidden) pause = window.setTimeout(reload, PAUSE_MS);
    }
    if (lookedFrom.current && lookedFrom.current !== path) lookSoon();
    lookedFrom.current = path;
    const stopListening = $writes.listen(lookSoon);
    document.addEventListener('visibilitychange', lookSoon);
    return () => {
      clearTimeout(pause);
      stopListening();
      document.removeEventListener('visibilitychange', lookSoon);
    };
  }, [path, reload]);

  return today;
}
