import { type ReactNode, useCallback } from 'react';
import { admin } from '../../../client/admin-api.ts';
import { read } from '../../../client/api.ts';
import { Pager } from '../../../components/controls/Pager.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { type Day, formatDay } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { OrderFilter } from '../../../domain/orders/order-index.ts';
import { describeStrayPayment } from '../../../domain/orders/order.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import type { Role } from '../../../domain/staff/staff.stored.ts';
import { countOf } from '../../../domain/words.ts';
import type { ListedOrders, PackingList } from '../../../server/orders/order-list.ts';
import { Await } from '../../Await.tsx';
import { SearchBox } from '../navigation/SearchBox.tsx';
import { useFilters, usePageStarts, useScreenData } from '../navigation/use-screen.ts';
import { useOffice } from '../parts/office.ts';
import { ExportForm } from './ExportForm.tsx';
import { OrderBadges } from './OrderBadges.tsx';

const FILTERS: Record<Role, [OrderFilter, string][]> = {
  owner: [
    ['all', 'All orders'],
    ['open', 'To ship'],
    ['overdue', 'Overdue'],
    ['attention', 'Needs attention'],
  ],
  packer: [
    ['open', 'To ship'],
    ['overdue', 'Overdue'],
  ],
};

export default function OrderList(): ReactNode {
  const filters = FILTERS[useOffice().actor.role];
  const { filter: inAddress, setFilters } = useFilters();
  const [starts, setStarts] = usePageStarts();
  const [filter = 'all'] = filters.find(([name]) => name === inAddress('filter')) ?? filters[0] ?? [];
  const search = inAddress('search');
  const before = starts.at(-1)?.toString();
  const page = useScreenData<ListedOrders | PackingList>(
    useCallback(
      () => read(() => admin.orders.$get({ query: { filter, search, before } })),
      [filter, search, before],
    ),
  );
  const whole = page.data && 'sales' in page.data ? page.data : null;

  return (
    <div className="stack">
      {whole?.strayPayments.map((payment) => (
        <Notice tone="error" key={payment.id}>
          {describeStrayPayment(payment)}
        </Notice>
      ))}
      <div className="toolbar">
        <SearchBox label="Search orders" placeholder="Search by number, name or e-mail" />
        <select
          className="input"
          aria-label="Show"
          value={filter}
          onChange={({ target }) => setFilters({ filter: target.value, page: '' })}
        >
          {filters.map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      </div>
      <Await loaded={page} what="orders">
        {({ rows, next, today }) => (
          <>
            <ul>
              {rows.map((row) => (
                <li key={row.serial}>
                  <Row row={row} today={today} />
                </li>
              ))}
            </ul>
            {rows.length === 0 && (
              <Message title={whole?.counts.all === 0 ? 'No orders yet' : 'No orders found'} />
            )}
            <Pager starts={starts} next={next} onChange={setStarts} />
            {whole && whole.counts.all > 0 && <ExportForm today={today} />}
          </>
        )}
      </Await>
    </div>
  );
}

function Row({ row, today }: { row: (ListedOrders | PackingList)['rows'][number]; today: Day }): ReactNode {
  const isWhole = 'total' in row;
  return (
    <a className="list-row" href={adminPaths.order(row.serial)}>
      <span>
        <strong>{row.number}</strong> <span className="small muted">{formatDay(row.day)}</span>
      </span>
      <span className="figure">
        {isWhole ? formatMoney(row.total) : row.units && countOf(row.units, 'item')}
      </span>
      <span className="list-row__who">
        {row.name || 'No name'} <span className="small muted">{isWhole && row.email}</span>
      </span>
      <OrderBadges row={row} today={today} />
    </a>
  );
}
