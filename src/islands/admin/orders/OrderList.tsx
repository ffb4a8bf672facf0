import './orders.css';
import { useState, type ReactNode } from 'react';
import { Pager } from '../../../components/controls/Pager.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import { describeStrayPayment } from '../../../domain/checkout/stray-payments.ts';
import { formatShortDay } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import type {
  ListedOrders,
  PackingList,
  ImportedFilter,
  OrderQuery,
} from '../../../server/orders/order-list.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { DeliverBatch, ShipBatch } from '../fulfilment/Batches.tsx';
import { SearchBox } from '../navigation/SearchBox.tsx';
import { useFilters, usePageStarts } from '../navigation/use-screen.ts';
import { useAdmin } from '../parts/admin-context.ts';
import { ExportForm } from './ExportForm.tsx';
import { ImportedMatches, ImportedOrders } from './ImportedOrders.tsx';
import { OrderBadges } from './OrderBadges.tsx';

type Row = (ListedOrders | PackingList)['rows'][number];

type Filter = OrderQuery['filter'];

const ALL_FILTERS: [Filter, string][] = [
  ['all', 'All orders'],
  ['open', 'To ship'],
  ['overdue', 'Overdue'],
  ['preorder', 'Pre-orders'],
  ['shipped', 'On their way'],
  ['returns', 'Returns'],
  ['attention', 'Needs attention'],
  ['imported', 'Imported'],
  ['imported-unshipped', 'Imported, unshipped'],
];
const PACKERS_FILTERS = ALL_FILTERS.filter(([name]) => name === 'open' || name === 'overdue');

const isImported = (filter: Filter): filter is ImportedFilter => filter.startsWith('imported');

/** The batch action of each filter that has one. These filters list the oldest orders first. */
const BATCHES: Partial<Record<Filter, 'ship' | 'deliver'>> = {
  open: 'ship',
  overdue: 'ship',
  preorder: 'ship',
  shipped: 'deliver',
};

export default function OrderList(): ReactNode {
  const { role } = useAdmin().actor;
  const filters = role === 'packer' ? PACKERS_FILTERS : ALL_FILTERS;
  const { filter: inAddress, setFilters } = useFilters();
  const [starts, setStarts] = usePageStarts();
  const [filter = 'all'] = filters.find(([name]) => name === inAddress('filter')) ?? filters[0] ?? [];
  const search = inAddress('search');
  const start = starts.at(-1)?.toString();
  const paging =
    filter in BATCHES || isImported(filter)
      ? ({ first: 'oldest', after: start } as const)
      : { before: start };
  const page = useScreenQuery(queries.orders({ filter, search, ...paging }));
  const whole = page.data && 'counts' in page.data ? page.data : null;
  const imported = whole?.imported ?? [];

  return (
    <div className="stack">
      {whole?.strayPayments.map((payment) => (
        <Notice tone="error" key={payment.id}>
          {describeStrayPayment(payment)}
        </Notice>
      ))}
      <div className="toolbar">
        <SearchBox label="Search orders" placeholder="Search by number, name, e-mail or item" />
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
        {role === 'owner' && (
          <a className="button button--small button--outline" href={adminPaths.order('new')}>
            New Order
          </a>
        )}
      </div>
      <AwaitQuery query={page} what="orders">
        {({ rows, next, today, filter: shown }) => (
          <>
            <Rows key={shown} rows={rows} batch={role === 'support' ? undefined : BATCHES[shown]} />
            {isImported(shown) ? (
              <ImportedOrders filter={shown} orders={imported} />
            ) : (
              <ImportedMatches orders={imported} />
            )}
            {rows.length + imported.length === 0 && (
              <Message title={whole?.counts.all === 0 && !search ? 'No orders yet' : 'No orders found'} />
            )}
            <Pager
              starts={starts}
              next={next}
              onChange={setStarts}
              labels={shown in BATCHES ? ['Older', 'Newer'] : undefined}
            />
            {role === 'owner' && !isImported(shown) && whole && whole.counts.all > 0 && (
              <ExportForm today={today} />
            )}
          </>
        )}
      </AwaitQuery>
    </div>
  );
}

function Rows({ rows, batch }: { rows: Row[]; batch: 'ship' | 'deliver' | undefined }): ReactNode {
  const [ticked, setTicked] = useState<number[]>([]);
  const selected = rows.filter(({ serial }) => ticked.includes(serial));
  const selectAll = rows.length > 0 && (
    <Check
      checked={selected.length === rows.length}
      onChange={(on) => setTicked(on ? rows.map(({ serial }) => serial) : [])}
    >
      Select all {rows.length}
    </Check>
  );

  return (
    <>
      {batch === 'ship' && <ShipBatch selected={selected}>{selectAll}</ShipBatch>}
      {batch === 'deliver' && <DeliverBatch selected={selected}>{selectAll}</DeliverBatch>}
      <ul>
        {rows.map((row) => (
          <li className="order-row" key={row.serial}>
            {batch && (
              <Check
                checked={ticked.includes(row.serial)}
                onChange={(on) =>
                  setTicked(on ? [...ticked, row.serial] : ticked.filter((serial) => serial !== row.serial))
                }
              >
                <span className="visually-hidden">Select {row.number}</span>
              </Check>
            )}
            <RowLink row={row} />
          </li>
        ))}
      </ul>
    </>
  );
}

function RowLink({ row }: { row: Row }): ReactNode {
  return (
    <a href={adminPaths.order(row.serial)}>
      <span className="order-row__number figure">
        <strong>{row.number}</strong> <span className="small muted">{formatShortDay(row.day)}</span>
      </span>
      <span className="order-row__total figure">{'total' in row && formatMoney(row.total)}</span>
      <span className="order-row__who">{row.name || 'No name'}</span>
      <span className="order-row__items small muted">{row.items}</span>
      <OrderBadges row={row} />
    </a>
  );
}
