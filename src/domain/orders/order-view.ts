// An order as the API shows it to the shop's owners. Every field is listed here, so that a change to what is
// stored does not change the API's responses.
import { pick } from '../pick.ts';
import type { Order, Refund, Return, Shipment } from './order.stored.ts';
import { paymentsOf, type OrderPayment } from './payments.ts';

const ORDER_FIELDS = [
  'serial',
  'number',
  'version',
  'token',
  'placedAt',
  'placedBy',
  'shipBy',
  'status',
  'customer',
  'customerIds',
  'askedAddress',
  'delivery',
  'readyAt',
  'erased',
  'lines',
  'totals',
  'wholesale',
  'quoteSerial',
  'discountCode',
  'returnTerms',
  'taxedIn',
  'payment',
  'flags',
  'cancellations',
  'givenUp',
  'missing',
  'dispute',
  'exchange',
  'note',
  'noteBy',
  'history',
] as const;
const SHIPMENT_FIELDS = [
  'at',
  'handedOver',
  'carrier',
  'trackingNumber',
  'formerNumbers',
  'lines',
  'deliveredAt',
] as const;
const RETURN_FIELDS = ['id', 'at', 'status', 'by', 'tries', 'reason', 'answer', 'items'] as const;
const REFUND_FIELDS = [
  'id',
  'at',
  'by',
  'amount',
  'giftCards',
  'asCredit',
  'status',
  'promised',
  'failedAt',
  'settles',
  'lines',
  'unshipped',
  'shipping',
  'tax',
  'fee',
  'cancels',
  'restock',
] as const;

export type ShipmentView = Pick<Shipment, (typeof SHIPMENT_FIELDS)[number]>;

/**
 * An order as the admin receives it. A stored order has all these fields too, so a function that only reads
 * an order takes this type, and can run both on the server and in the browser.
 */
export interface OrderView extends Pick<Order, (typeof ORDER_FIELDS)[number]> {
  source?: Order['source'] | null;
  shipments: ShipmentView[];
  returns: Pick<Return, (typeof RETURN_FIELDS)[number]>[];
  refunds: Pick<Refund, (typeof REFUND_FIELDS)[number]>[];
}

export function viewOrder(order: Order): OrderView & { payments: OrderPayment[] } {
  return {
    ...pick(order, ORDER_FIELDS),
    source: order.source ?? null,
    payments: paymentsOf(order),
    shipments: order.shipments.map(viewShipment),
    returns: order.returns.map((each) => pick(each, RETURN_FIELDS)),
    refunds: order.refunds.map((each) => pick(each, REFUND_FIELDS)),
  };
}

export function viewShipment(shipment: Shipment): ShipmentView {
  return pick(shipment, SHIPMENT_FIELDS);
}
