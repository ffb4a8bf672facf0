import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { api, read } from '../../../client/api.ts';
import { Pager } from '../../../components/controls/Pager.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { formatDay } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { OrderFilter } from '../../../domain/orders/order-index.ts';
import { describeStrayPayment } from '../../../domain/orders/order.ts';
import { countOf } from '../../../domain/words.ts';
import type { ListedOrders } from '../../../server/orders/order-index.ts';
import { Await } from '../../Await.tsx';
import { useTabData } from '../parts/use-tab-data.ts';
import { ExportForm } from './ExportForm.tsx';
import { OrderBadges } from './OrderBadges.tsx';

const FILTERS: [OrderFilter, string][] = [
  ['all', 'All orders'],
  ['open', 'To ship'],
  ['attention', 'Needs attention'],
];
const TYPING_PAUSE_MS = 250;

interface Query {
  filter: OrderFilter;
  search: string;
  /** Where each page after the first began. */
  starts: number[];
}

export function OrderList({ active, onOpen }: { active: boolean; onOpen(serial: number): void }): ReactNode {
  const [query, setQuery] = useState<Query>({ filter: 'all', search: '', starts: [] });
  const [typed, setTyped] = useState('');
  const { filter, search, starts } = query;
  const before = starts.at(-1)?.toString();
  const load = useCallback(
    () => read(() => api.admin.orders.$get({ query: { filter, search, before } })),
    [filter, search, before],
  );
  const page = useTabData(load, active);

  useEffect(() => {
    const pause = setTimeout(
      () => setQuery((old) => (old.search === typed ? old : { ...old, search: typed, starts: [] })),
      TYPING_PAUSE_MS,
    );
    return () => clearTimeout(pause);
  }, [typed]);

  return (
    <Await loaded={page} what="orders">
      {({ rows, next, today, sales, counts, strayPayments }) => (
        <div className="stack">
          {strayPayments.map((payment) => (
            <Notice tone="error" key={payment.id}>
              {describeStrayPayment(payment)}
            </Notice>
          ))}
          <Figures sales={sales} counts={counts} />
          <div className="toolbar">
            <input
              className="input"
              type="search"
              aria-label="Search orders"
              placeholder="Search by number, name or e-mail"
              onChange={({ target }) => setTyped(target.value)}
            />
            <select
              className="input"
              aria-label="Show"
              onChange={({ target }) =>
                setQuery({ search, starts: [], filter: FILTERS[target.selectedIndex]?.[0] ?? 'all' })
              }
            >
              {FILTERS.map(([name, label]) => (
                <option key={name}>{label}</option>
              ))}
            </select>
          </div>

          <ul>
            {rows.map((row) => (
              <li key={row.serial}>
                <button className="list-row" type="button" onClick={() => onOpen(row.serial)}>
                  <span>
                    <strong>{row.number}</strong> <span className="small muted">{formatDay(row.day)}</span>
                  </span>
                  <span className="figure">{formatMoney(row.total)}</span>
                  <span className="list-row__who">
                    {row.name || 'No name'} <span className="small muted">{row.email}</span>
                  </span>
                  <OrderBadges row={row} today={today} />
                </button>
              </li>
            ))}
          </ul>
          {rows.length === 0 && <Message title={counts.all === 0 ? 'No orders yet' : 'No orders found'} />}

          <Pager
            starts={starts}
            next={next}
            onChange={(changed) => setQuery({ ...query, starts: changed })}
          />
          {counts.all > 0 && <ExportForm today={today} />}
        </div>
      )}
    </Await>
  );
}

function Figures({ sales: { today, month }, counts }: Pick<ListedOrders, 'sales' | 'counts'>): ReactNode {
  const figures = [
    ['Today', formatMoney(today.net), countOf(today.orders, 'order')],
    ['This month', formatMoney(month.net), countOf(month.orders, 'order')],
    ['To ship', counts.open, 'paid and waiting'],
    ['Needs attention', counts.attention, 'flagged or disputed'],
  ];
  return (
    <dl className="figures">
      {figures.map(([label, figure, detail]) => (
        <div key={label}>
          <dt className="label muted">{label}</dt>
          <dd>
            <strong>{figure}</strong> <span className="small muted">{detail}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
