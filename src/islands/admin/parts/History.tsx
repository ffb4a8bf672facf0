import type { ReactNode } from 'react';
import { formatMoment } from '../../../domain/dates.ts';
import type { HistoryEvent } from '../../../domain/history.stored.ts';
import { useSettings } from './admin-context.ts';

export function History({ events }: { events: readonly HistoryEvent[] }): ReactNode {
  if (events.length === 0) return null;
  return (
    <section className="stack small">
      <h2 className="label">History</h2>
      <ol className="history">
        {events.map(({ at, by, text }, index) => (
          <li key={index}>
            <p>{text}</p>
            <WhenAndWho at={at} by={by} />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function WhenAndWho({ at, by }: Pick<HistoryEvent, 'at' | 'by'>): ReactNode {
  const { timeZone } = useSettings();
  return <p className="muted">{[formatMoment(at, timeZone), by].filter(Boolean).join(' · ')}</p>;
}
