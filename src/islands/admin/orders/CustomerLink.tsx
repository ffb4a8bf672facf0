import type { ReactNode } from 'react';
import { formatMoney } from '../../../domain/money.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { ordinal } from '../../../domain/words.ts';
import type { CustomerPage } from '../../../server/admin/customers.ts';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';

/** Links an order to its customer, and says which of their orders it is. */
export function CustomerLink({ id, serial }: { id: string; serial: number }): ReactNode {
  const { data: customer } = useScreenQuery(queries.customer(id));
  return (
    <div className="customer-link small text">
      <a className="link" href={adminPaths.customer(id)}>
        {customer ? describeHistory(customer, serial) : 'See the customer'}
      </a>
      {customer && (
        <p className="muted">{[customer.tags.join(', '), customer.note].filter(Boolean).join(' · ')}</p>
      )}
    </div>
  );
}

function describeHistory({ history, orders, spent }: CustomerPage, serial: number): string {
  const position =
    history
      .filter(({ counts }) => counts)
      .toReversed()
      .findIndex((order) => order.serial === serial) + 1;
  if (position === 0) return 'See the customer';
  if (orders === 1) return 'Their first order';
  return `Their ${ordinal(position)} order of ${orders}, with ${formatMoney(spent)} spent in all`;
}
