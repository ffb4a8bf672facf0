import type { ReactNode } from 'react';
import type { Status } from '../../domain/orders/order.stored.ts';
import type { Receipt } from '../../domain/orders/receipt.ts';
import { isPaymentOnly } from '../../domain/pricing/line.ts';

const TONES: Record<Status, string> = {
  Processing: '',
  Shipped: '',
  Delivered: 'tone-green',
  Cancelled: 'muted',
  Refunded: 'muted',
};

export function StatusBadge({ order }: { order: Pick<Receipt, 'status' | 'lines'> }): ReactNode {
  const { status } = order;
  return (
    <span className={`badge ${TONES[status]}`}>
      {status === 'Delivered' && isPaymentOnly(order) ? 'Paid' : status}
    </span>
  );
}
