import type { ReactNode } from 'react';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { dayOf, formatDay } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { countOf } from '../../../domain/words.ts';
import { usePaging } from '../../use-paging.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { useSettings } from '../parts/admin-context.ts';
import { QuoteBadge } from './QuoteBadge.tsx';

export default function QuoteList(): ReactNode {
  const query = useScreenQuery(queries.quotes);
  const { shown, showMore } = usePaging(query.data ?? [], 50, '');
  const { timeZone } = useSettings();

  return (
    <AwaitQuery query={query} what="quotes">
      {() => (
        <div className="stack">
          <ul>
            {shown.map((row) => (
              <li key={row.serial}>
                <a className="list-row" href={adminPaths.quote(row.serial)}>
                  <span>
                    <strong>{row.number}</strong>{' '}
                    <span className="small muted">{formatDay(dayOf(row.requestedAt, timeZone))}</span>
                  </span>
                  <span className="figure">{formatMoney(row.total)}</span>
                  <span className="list-row__who">
                    {row.company} <span className="small muted">{countOf(row.units, 'item')}</span>
                  </span>
                  <QuoteBadge quote={row} />
                </a>
              </li>
            ))}
          </ul>
          {shown.length === 0 && (
            <Message title="No quotes yet" text="Requests from the Bulk Orders page arrive here." />
          )}
          <ShowMore onClick={showMore} />
        </div>
      )}
    </AwaitQuery>
  );
}
