import type { Receipt } from '../../domain/orders/receipt.ts';
import { isOnItsWay } from '../../domain/orders/shipment.ts';
import { trackingText } from './OrderProgress.tsx';

/** "UPS 1Z999 · Delivered" */
export function shipmentState(shipment: Receipt['shipments'][number]): string {
  if (shipment.handedOver) return 'Handed over';
  return `${trackingText(shipment)} · ${isOnItsWay(shipment) ? 'On its way' : 'Delivered'}`;
}
