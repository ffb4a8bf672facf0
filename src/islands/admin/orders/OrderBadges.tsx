import type { ReactNode } from 'react';
import type { ListedRow } from '../../../domain/orders/list/listed-row.ts';

export function OrderBadges({ row }: { row: Pick<ListedRow, 'status'> & Partial<ListedRow> }): ReactNode {
  const { status, openReturn } = row;
  return (
    <span className="row">
      {row.test && <span className="badge tone-amber">Test</span>}
      {row.wholesale && <span className="badge tone-green">Wholesale</span>}
      {row.isPreOrder && <span className="badge tone-amber">Pre-order</span>}
      {row.rate && (
        <span className="badge tone-amber">{row.waitsForPickUp ? 'Ready to collect' : row.rate}</span>
      )}
      {row.disputed && <span className="badge tone-red">Disputed</span>}
      {row.flagged && <span className="badge tone-red">Flagged</span>}
      {row.overdue && <span className="badge tone-amber">Overdue</span>}
      {openReturn && (
        <span className="badge tone-amber">
          {openReturn === 'approved' ? 'Awaiting return' : 'Return requested'}
        </span>
      )}
      {row.toShip && status !== 'Processing' ? (
        <span className="badge">Replacement</span>
      ) : (
        <span className={status === 'Processing' ? 'badge' : 'badge muted'}>{status}</span>
      )}
    </span>
  );
}
