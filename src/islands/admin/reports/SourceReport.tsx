import type { ReactNode } from 'react';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { addDays, DAY, formatShortDay } from '../../../domain/dates.ts';
import { formatMoney, sum } from '../../../domain/money.ts';
import type { Sources } from '../../../domain/reports/sources.ts';
import { isSame } from '../../../domain/same.ts';
import { describeSource, REMINDER } from '../../../domain/traffic/source.ts';
import { countOf } from '../../../domain/words.ts';
import type { SourcesReport } from '../../../server/reports/sources.ts';
import { usePaging } from '../../use-paging.ts';
import { Table } from '../parts/Table.tsx';
import { ReportPart } from './ReportPart.tsx';
import { TaggedLink } from './TaggedLink.tsx';

const STEPS = { visits: 'Visits', bags: 'Bags', checkouts: 'Checkouts', orders: 'Orders' } as const;

function change(now: number, before: number): string {
  if (before <= 0) return now > 0 ? 'new' : '';
  const percent = Math.round((100 * (now - before)) / before);
  return percent === 0 ? 'same' : `${percent > 0 ? '+' : '−'}${Math.abs(percent)}%`;
}

export function SourceReport({ sources }: { sources: SourcesReport }): ReactNode {
  const { rows, before, remindersSent } = sources;
  const { shown, showMore } = usePaging(rows, 12, '');
  const wonBack = rows.filter(({ source }) => source?.name === REMINDER.name);
  return (
    <ReportPart title="Where sales come from" report={sources} files={{ sources: 'Sources as CSV' }}>
      <p className="small muted">
        Against {formatShortDay(before.from)} to {formatShortDay(before.to)}. An order goes to the last link
        or site that its buyer came by, within 30 days. Visits can be a little low.
      </p>
      <div className="with-aside">
        <VisitsChart sources={sources} />
        <ol className="funnel small">
          {(['visits', 'bags', 'checkouts', 'orders'] as const).map((step) => (
            <li key={step}>
              <span>{STEPS[step]}</span>
              <strong className="figure">{sources[step].toLocaleString('en-US')}</strong>
              <span className="figure muted">{change(sources[step], before[step])}</span>
              <progress
                className="meter"
                aria-hidden
                value={sources[step]}
                max={Math.max(1, sources.visits, sources.orders)}
              />
            </li>
          ))}
          <li>
            <span>Revenue</span>
            <strong className="figure">{formatMoney(sources.revenue)}</strong>
            <span className="figure muted">{change(sources.revenue, before.revenue)}</span>
          </li>
        </ol>
      </div>
      {rows.length > 0 && (
        <Table
          label="By source and campaign"
          rows={shown}
          columns={{
            Source: ({ source }) => <span className="source-name">{describeSource(source)}</span>,
            Revenue: ({ revenue }) => formatMoney(revenue),
            Orders: ({ orders }) => orders,
            Visits: ({ visits }) => visits,
            Bags: ({ bags }) => bags,
            Checkouts: ({ checkouts }) => checkouts,
            'Revenue before': ({ source }) =>
              formatMoney(before.rows.find((row) => isSame(row.source, source))?.revenue ?? 0),
          }}
        />
      )}
      <ShowMore onClick={showMore} />
      {(remindersSent > 0 || wonBack.length > 0) && (
        <p className="small">
          {countOf(remindersSent, 'reminder')} won back{' '}
          {countOf(sum(wonBack.map(({ orders }) => orders)), 'order')}, for{' '}
          {formatMoney(sum(wonBack.map(({ revenue }) => revenue)))}.
        </p>
      )}
      <TaggedLink />
    </ReportPart>
  );
}

const MAX_POINTS = 60;

/** The visits over a period, in at most `MAX_POINTS` steps of equal length. */
function pointsOf({ from, to, days }: Sources): number[] {
  const length = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  const step = Math.ceil(length / MAX_POINTS);
  return Array.from({ length: Math.ceil(length / step) }, (_, index) => {
    const [first, next] = [addDays(from, index * step), addDays(from, (index + 1) * step)];
    return sum(days.filter(({ day }) => first <= day && day < next).map(({ visits }) => visits));
  });
}

function VisitsChart({ sources }: { sources: SourcesReport }): ReactNode {
  const [now, before] = [pointsOf(sources), pointsOf(sources.before)];
  const top = Math.max(...now, ...before);
  if (top === 0) return <p className="muted">No visits in these days.</p>;
  const lineOf = (points: number[]): string =>
    (points.length > 1 ? points : [...points, ...points])
      .map((visits, index, all) => `${(100 * index) / (all.length - 1)},${100 - (100 * visits) / top}`)
      .join(' ');
  return (
    <figure className="chart small">
      <figcaption>
        Visits, at most {top.toLocaleString('en-US')}.{' '}
        <span className="muted">The dashes are the period before.</span>
      </figcaption>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="Visits over time">
        <polyline className="chart__before" points={lineOf(before)} />
        <polyline points={lineOf(now)} />
        <line x2={100} y1={100} y2={100} />
      </svg>
      <p className="row row--apart muted">
        <span>{formatShortDay(sources.from)}</span>
        <span>{formatShortDay(sources.to)}</span>
      </p>
    </figure>
  );
}
