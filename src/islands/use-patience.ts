import { useEffect, useEffectEvent, useState } from 'react';
const EVERY_MS = 10_000;
/** Longer than any hold. A tab that was left open must not call the shop all night. */
const MOST_TRIES = 90;

/** While units are in other bags, calls `tryAgain` now and then. Gives whether it still does. */
export function usePatience(isWaiting: boolean, tryAgain: () => void): boolean {
  const [tries, setTries] = useState(0);
  const onTime = useEffectEvent(tryAgain);
  if (!isWaiting && tries > 0) setTries(0);
  const isPatient = isWaiting && tries < MOST_TRIES;
  useEffect(() => {
    if (!isPatient) return;
    // At random, so that a crowd does not come back all at once.
    const timer = setTimeout(
      () => {
        setTries(tries + 1);
        onTime();
      },
      EVERY_MS * (0.5 + Math.random()),
    );
    return () => clearTimeout(timer);
  }, [isPatient, tries]);
  return isPatient;
}
