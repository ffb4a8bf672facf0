import type { ReactNode } from 'react';
import type { Day } from '../../../domain/dates.ts';
import type { OrderRow } from '../../../domain/orders/order-index.stored.ts';
import { isOverdue } from '../../../domain/orders/order-index.ts';

type Badged = Pick<OrderRow, 'status' | 'shipBy'> &
  Partial<Pick<OrderRow, 'test' | 'wholesale' | 'disputed' | 'flagged'>>;

export function OrderBadges({ row, today }: { row: Badged; today: Day }): ReactNode {
  return (
    <span className="row">
      {row.test && <span className="badge tone-amber">Test</span>}
      {row.wholesale && <span className="badge tone-green">Wholesale</span>}
      {row.disputed && <span className="badge tone-red">Disputed</span>}
      {row.flagged && <span className="badge tone-red">Flagged</span>}
      {isOverdue(row, today) && <span className="badge tone-amber">Overdue</span>}
      <span className={row.status === 'Processing' ? 'badge' : 'badge muted'}>{row.status}</span>
    </span>
  );
}
