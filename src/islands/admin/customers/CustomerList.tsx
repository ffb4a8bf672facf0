import './customers.css';
import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { download } from '../../../client/admin/download.ts';
import { Pager } from '../../../components/controls/Pager.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { Notice } from '../../../components/feedback/Notice.tsx';
import {
  CUSTOMER_SORTS,
  type CustomerSort,
  type ListedCustomer,
} from '../../../domain/customer-records/customer-list.ts';
import { formatShortDay } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { countOf } from '../../../domain/words.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { ShopifyImport } from '../imports/ShopifyImport.tsx';
import { SearchBox } from '../navigation/SearchBox.tsx';
import { useFilters, usePageStarts } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useAdmin } from '../parts/admin-context.ts';

const SORT_NAMES: Record<CustomerSort, string> = {
  'last-order': 'Latest order',
  spent: 'Most spent',
  orders: 'Most orders',
};

export default function CustomerList(): ReactNode {
  const isOwner = useAdmin().actor.role === 'owner';
  const { filter, setFilters } = useFilters();
  const [starts, setStarts] = usePageStarts();
  const search = filter('search');
  const sort = CUSTOMER_SORTS.find((each) => each === filter('sort')) ?? 'last-order';
  const query = useScreenQuery(queries.customers({ search, sort, cursor: starts.at(-1)?.toString() }));

  return (
    <div className="stack">
      <div className="toolbar">
        <SearchBox label="Search customers" placeholder="Search by name, e-mail or tag" />
        <select
          className="input"
          aria-label="Sort by"
          value={sort}
          onChange={({ target }) => setFilters({ sort: target.value, page: '' })}
        >
          {CUSTOMER_SORTS.map((each) => (
            <option key={each} value={each}>
              {SORT_NAMES[each]}
            </option>
          ))}
        </select>
        {isOwner && (
          <ActionForm
            action="Export CSV"
            quiet
            submit={() =>
              download(admin.customers.$get({ query: { search, sort, download: 'true' } }), 'customers.csv')
            }
          />
        )}
      </div>
      {isOwner && (
        <details className="disclosure">
          <summary>Import from Shopify</summary>
          <div className="stack">
            <ShopifyImport kind="customers" />
            <ShopifyImport kind="orders" />
          </div>
        </details>
      )}
      <AwaitQuery query={query} what="customers">
        {({ rows, cursor, total, isComplete }) => (
          <>
            <Notice>{!isComplete && 'Older orders are still being added to their customers.'}</Notice>
            <p className="small muted" role="status">
              {countOf(total, 'customer')}
            </p>
            <ul>
              {rows.map((row) => (
                <Row key={row.id} row={row} />
              ))}
            </ul>
            {total === 0 && <Message title={search ? 'No customers found' : 'No customers yet'} />}
            <Pager starts={starts} next={cursor} onChange={setStarts} labels={['Previous', 'Next']} />
          </>
        )}
      </AwaitQuery>
    </div>
  );
}

function Row({
  row: { id, name, email, tags, orders, spent, lastOrderOn },
}: {
  row: ListedCustomer;
}): ReactNode {
  return (
    <li>
      <a className="list-row customer-row" href={adminPaths.customer(id)}>
        <strong className="list-row__who">{name || 'No name'}</strong>
        <span className="figure">{formatMoney(spent)}</span>
        <span className="list-row__who small muted">{[email, ...tags].join(' · ')}</span>
        <span className="small muted">
          {countOf(orders, 'order')}
          {lastOrderOn && <span className="customer-row__day">, last on {formatShortDay(lastOrderOn)}</span>}
        </span>
      </a>
    </li>
  );
}
