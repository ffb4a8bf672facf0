import type { ReactNode } from 'react';
import { Pager } from '../../../components/controls/Pager.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { dayOf, formatDay } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { QUOTES_PER_PAGE } from '../../../domain/wholesale/quote.ts';
import { countOf } from '../../../domain/words.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { usePageStarts } from '../navigation/use-screen.ts';
import { useSettings } from '../parts/admin-context.ts';
import { QuoteBadge } from './QuoteBadge.tsx';

export default function QuoteList(): ReactNode {
  const [starts, setStarts] = usePageStarts();
  const query = useScreenQuery(queries.quotes(starts.at(-1)?.toString()));
  const { timeZone } = useSettings();

  return (
    <AwaitQuery query={query} what="quotes">
      {(shown) => (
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
          <Pager starts={starts} next={shown[QUOTES_PER_PAGE - 1]?.serial ?? null} onChange={setStarts} />
        </div>
      )}
    </AwaitQuery>
  );
}
