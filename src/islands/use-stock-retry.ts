import { useEffect, useEffectEvent, useState } from 'react';
const EVERY_MS = 10_000;
/**
 * About 15 minutes of retries. That is longer than a checkout holds stock by default, and short enough that a
 * forgotten tab does not call the API all night.
 */
const MAX_TRIES = 90;

/**
 * Calls `tryAgain` about every ten seconds while `isWaiting`, to wait for stock that other shoppers'
 * checkouts are holding. Returns whether it is still retrying.
 */
export function useStockRetry(isWaiting: boolean, tryAgain: () => void): boolean {
  const [tries, setTries] = useState(0);
  const onTime = useEffectEvent(tryAgain);
  if (!isWaiting && tries > 0) setTries(0);
  const isRetrying = isWaiting && tries < MAX_TRIES;
  useEffect(() => {
    if (!isRetrying) return;
    // The delay is random, so that many waiting shoppers do not all retry at once.
    const timer = setTimeout(
      () => {
        setTries(tries + 1);
        onTime();
      },
      EVERY_MS * (0.5 + Math.random()),
    );
    return () => clearTimeout(timer);
  }, [isRetrying, tries]);
  return isRetrying;
}
