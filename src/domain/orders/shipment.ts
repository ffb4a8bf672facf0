import type { Shipment } from './order.stored.ts';

export const CARRIERS = ['USPS', 'UPS', 'FedEx', 'DHL', 'Other'] as const;

export type Tracking = Pick<Shipment, 'carrier' | 'trackingNumber'>;

const TRACKING_PAGES: Partial<Record<string, string>> = {
  USPS: 'https://tools.usps.com/go/TrackConfirmAction?tLabels=',
  UPS: 'https://www.ups.com/track?tracknum=',
  FedEx: 'https://www.fedex.com/fedextrack/?trknbr=',
  DHL: 'https://www.dhl.com/us-en/home/tracking.html?tracking-id=',
};

export function trackingUrl({ carrier, trackingNumber }: Tracking): string | null {
  const page = Object.hasOwn(TRACKING_PAGES, carrier) && TRACKING_PAGES[carrier];
  return page ? page + encodeURIComponent(trackingNumber.replaceAll(' ', '')) : null;
}

export function isOnItsWay({ deliveredAt }: Pick<Shipment, 'deliveredAt'>): boolean {
  return deliveredAt === null;
}
