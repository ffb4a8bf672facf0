import type { ReactNode } from 'react';
import { DAY } from '../../../domain/dates.ts';

/** `now` is 0 in the built page. */
export function Countdown({ until, now }: { until: number; now: number }): ReactNode {
  const left = Math.ceil((until - now) / 1000) * 1000;
  const clock = `${left >= DAY ? `${Math.floor(left / DAY)}d ` : ''}${new Date(left).toISOString().slice(11, 19)}`;
  return (
    <span className="countdown figure tone-amber" role="timer" data-countdown="">
      {now ? `Drops in ${clock}` : 'Drops soon'}
    </span>
  );
}
