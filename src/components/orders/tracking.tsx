import type { ReactNode } from 'react';
import type { Receipt } from '../../domain/orders/receipt.ts';
import { isOnItsWay, trackingUrl, type Tracking } from '../../domain/orders/shipment.ts';

/**
 * A link to the carrier's tracking page. Renders nothing if there is no shipment or the carrier has no such
 * page.
 */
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

export function trackingText({ carrier, trackingNumber, handedOver }: Receipt['shipments'][number]): string {
  if (handedOver) return 'Handed over';
  return carrier === 'Other' ? trackingNumber : `${carrier} ${trackingNumber}`;
}

/** A shipment's tracking number and progress, such as "UPS 1Z999 · Delivered". */
export function shipmentState(shipment: Receipt['shipments'][number]): string {
  if (shipment.handedOver) return trackingText(shipment);
  return `${trackingText(shipment)} · ${isOnItsWay(shipment) ? 'On its way' : 'Delivered'}`;
}
