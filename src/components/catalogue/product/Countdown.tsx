import type { ReactNode } from 'react';
import { DAY } from '../../../domain/dates.ts';

/** Counts down to a product's release. `now` is 0 in the prebuilt HTML, which shows "Drops soon" instead. */
export function Countdown({ until, now }: { until: number; now: number }): ReactNode {
  const left = Math.ceil((until - now) / 1000) * 1000;
  const clock = `${left >= DAY ? `${Math.floor(left / DAY)}d ` : ''}${new Date(left).toISOString().slice(11, 19)}`;
  return (
    <span className="countdown figure tone-amber" role="timer" data-countdown="">
      {now ? `Drops in ${clock}` : 'Drops soon'}
    </span>
  );
}
