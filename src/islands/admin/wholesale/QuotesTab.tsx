import { type ReactNode, useState } from 'react';
import { api, read } from '../../../client/api.ts';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { dayOf, formatDay } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import { countOf } from '../../../domain/words.ts';
import type { readQuoteList } from '../../../server/wholesale/quote-index.ts';
import { Await } from '../../Await.tsx';
import { usePaging } from '../../use-paging.ts';
import { useSettings } from '../parts/settings.ts';
import { type TabProps, useTabData } from '../parts/use-tab-data.ts';
import { QuoteBadge } from './QuoteBadge.tsx';
import { QuoteDetail } from './QuoteDetail.tsx';

const loadQuotes = (): ReturnType<typeof readQuoteList> => read(() => api.admin.quotes.$get());

export default function QuotesTab({ active }: TabProps): ReactNode {
  const [serial, setSerial] = useState<number | null>(null);
  const loaded = useTabData(loadQuotes, active && serial === null);
  const { shown, showMore } = usePaging(loaded.data ?? [], 50, '');
  const { timeZone } = useSettings();
  if (serial !== null) return <QuoteDetail serial={serial} onBack={() => setSerial(null)} />;

  return (
    <Await loaded={loaded} what="quotes">
      {() => (
        <div className="stack">
          <ul>
            {shown.map((row) => (
              <li key={row.serial}>
                <button className="list-row" type="button" onClick={() => setSerial(row.serial)}>
                  <span>
                    <strong>{row.number}</strong>{' '}
                    <span className="small muted">{formatDay(dayOf(row.requestedAt, timeZone))}</span>
                  </span>
                  <span className="figure">{formatMoney(row.total)}</span>
                  <span className="list-row__who">
                    {row.company} <span className="small muted">{countOf(row.units, 'item')}</span>
                  </span>
                  <QuoteBadge quote={row} />
                </button>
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
