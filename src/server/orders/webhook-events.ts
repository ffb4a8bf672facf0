import type { Order } from '../../domain/orders/order.stored.ts';
import type { OrderMail } from '../../domain/orders/queued-mail.stored.ts';
import { FIRST_CONFIRMATION } from '../../domain/orders/queued-mail.ts';
import { refundedOf } from '../../domain/orders/repayments.ts';
import { pick } from '../../domain/pick.ts';
import { idFor } from '../platform/ids.ts';
import type { WebhookEvent } from '../webhook/events.ts';

/**
 * The event to send to the owner's webhook for the order change that queued `mail`. Null if that kind of change
 * has no event.
 */
export function eventFor(order: Order, mail: OrderMail): WebhookEvent | null {
  const { number, customer, totals } = order;
  const event = (
    type: WebhookEvent['type'],
    which: string,
    at: number,
    details: object = {},
  ): WebhookEvent => ({
    // The id includes the order's token, which is unique. The serial is not enough, because another order may be
    // given the same one after a loss of data.
    id: `order-${order.serial}-${idFor(`${order.token} ${type} ${which}`)}`,
    type,
    at,
    email: customer?.email ?? '',
    data: {
      number,
      test: order.payment.test,
      customer: customer && pick(customer, ['email', 'name', 'address']),
      lines: order.lines.map((line) =>
        pick(line, ['productId', 'sku', 'name', 'size', 'color', 'quantity', 'unitPrice']),
      ),
      totals: pick(totals, ['subtotal', 'discount', 'shipping', 'tax', 'total']),
      refunded: refundedOf(order),
      discountCode: order.discountCode,
      source: order.source ?? null,
      ...details,
    },
  });

  // Only the first confirmation raises `order.paid`. The id of a resent one lacks the `FIRST_CONFIRMATION` prefix.
  if (mail.kind === 'confirmation' && mail.id.startsWith(FIRST_CONFIRMATION))
    return event('order.paid', mail.id, order.placedAt);
  const shipment = mail.kind === 'shipped' && order.shipments[mail.position];
  if (shipment)
    return event('order.shipped', `${mail.id} ${shipment.at}`, shipment.at, {
      shipment: pick(shipment, ['carrier', 'trackingNumber', 'formerNumbers', 'lines']),
    });
  const refund = mail.kind === 'refunded' && order.refunds.find(({ id }) => id === mail.refundId);
  return refund
    ? event('order.refunded', refund.id, refund.at, { refund: pick(refund, ['amount', 'lines']) })
    : null;
}
