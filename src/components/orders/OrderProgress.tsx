import type { ReactNode } from 'react';
import type { Status } from '../../domain/orders/order.stored.ts';
import { type Tracking, trackingUrl } from '../../domain/orders/shipment.ts';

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

/** Nothing until there is a shipment with a carrier that has a tracking page. */
export function TrackPackage({
  shipment,
  className,
}: {
  shipment: Tracking | null;
  className: string;
}): ReactNode {
  const url = shipment && trackingUrl(shipment);
  if (!url) return null;
  return (
    <a className={className} href={url} target="_blank" rel="noreferrer">
      Track Package
    </a>
  );
}

export function trackingText({ carrier, trackingNumber }: Tracking): string {
  return carrier === 'Other' ? trackingNumber : `${carrier} ${trackingNumber}`;
}
