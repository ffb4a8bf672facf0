import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { read } from '../../../client/api.ts';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { dayOf, formatDay } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { countOf } from '../../../domain/words.ts';
import type { readQuoteList } from '../../../server/wholesale/quote-index.ts';
import { Await } from '../../Await.tsx';
import { usePaging } from '../../use-paging.ts';
import { useScreenData } from '../navigation/use-screen.ts';
import { useSettings } from '../parts/office.ts';
import { QuoteBadge } from './QuoteBadge.tsx';

const loadQuotes = (): ReturnType<typeof readQuoteList> => read(() => admin.quotes.$get());

export default function QuoteList(): ReactNode {
  const loaded = useScreenData(loadQuotes);
  const { shown, showMore } = usePaging(loaded.data ?? [], 50, '');
  const { timeZone } = useSettings();

  return (
    <Await loaded={loaded} what="quotes">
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
    </Await>
  );
}
