import type { ReactNode } from 'react';
import type { Status } from '../../domain/orders/order.stored.ts';

const TONES: Record<Status, string> = {
  Processing: '',
  Shipped: '',
  Delivered: 'tone-green',
  Cancelled: 'muted',
  Refunded: 'muted',
};

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <span className={`badge ${TONES[status]}`}>{status}</span>;
}
