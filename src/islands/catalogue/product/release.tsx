import { useEffect, useState, type ReactNode } from 'react';
import { shopNow } from '../../../client/clock.ts';
import { earlyPass } from '../../../client/early-link.ts';
import type { Card } from '../../../domain/catalogue/listing.ts';
import { DAY } from '../../../domain/dates.ts';
import { opensFor, type Pass } from '../../../domain/drops/early-access.ts';

/** Milliseconds to go, or null while that is unknown, as in the built page. */
function useTimeLeft(moment: number | null): number | null {
  const [now, setNow] = useState<number | null>(null);
  useEffect(() => {
    if (moment === null) return;
    let timer: ReturnType<typeof setTimeout>;
    const tick = (): void => {
      setNow(shopNow());
      timer = setTimeout(tick, 1000 - (shopNow() % 1000));
    };
    tick();
    return () => clearTimeout(timer);
  }, [moment]);
  return moment === null || now === null ? null : moment - now;
}

/** The product, released at its second without waiting to hear so from the server, and the countdown until then. */
export function useRelease<P extends Card>(product: P): { product: P; countdown: ReactNode } {
  const [pass, setPass] = useState<Pass | null>(null);
  useEffect(() => setPass(earlyPass()), []);
  const opensAt = opensFor(product, pass, 0);
  const left = useTimeLeft(opensAt);
  if (product.opensAt === null) return { product, countdown: null };
  if (left !== null && left <= 0) return { product: { ...product, opensAt: null }, countdown: null };

  const rest = Math.ceil((left ?? 0) / 1000) * 1000;
  const clock = `${rest >= DAY ? `${Math.floor(rest / DAY)}d ` : ''}${new Date(rest).toISOString().slice(11, 19)}`;
  const countdown = (
    <span className="figure tone-amber" role="timer">
      {left === null ? 'Drops soon' : `Drops in ${clock}`}
    </span>
  );
  return { product: { ...product, opensAt }, countdown };
}
