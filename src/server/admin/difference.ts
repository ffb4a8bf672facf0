import { describeUnits } from '../../domain/catalogue/product.ts';
import {
  recordDifferenceRequested,
  openDifference,
  refundDifference,
} from '../../domain/fulfilment/difference.ts';
import type { Attribution } from '../../domain/history.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { NO_PRODUCT } from '../../domain/pricing/line.ts';
import { paidFor } from '../../domain/pricing/shares.ts';
import { notAllowed } from '../../domain/refusal.ts';
import { amendOrder, requireRefundSent } from '../fulfilment/amend.ts';
import { readOrder } from '../orders/record.ts';
import type { Shop } from '../shop.ts';
import { sendPayLink } from './pay-link.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import { keyedRequest } from '../platform/request-keys.ts';

/**
 * Settles the price difference of an exchanged order line (`line` is its index): refunds it if the new item is cheaper,
 * or e-mails a pay link if the new item costs more. Safe to repeat.
 */
export async function settleDifference(
  shop: Shop,
  serial: number,
  { line, version }: { line: number; version?: number | undefined },
  act: Attribution,
): Promise<Order> {
  const order = await readOrder(shop, serial);
  const open = openDifference(order, line);
  if (!open) {
    const { difference } = order.lines[line] ?? {};
    return difference && difference.listed === difference.settled
      ? order
      : notAllowed('This item has no difference to settle.');
  }
  if (open.listed < 0) {
    const refunded = await amendOrder(shop, serial, (current) => refundDifference(current, line, act), {
      version,
    });
    return requireRefundSent(refunded, refunded.refunds.at(-1)?.id ?? '');
  }

  requireUnchanged('this order', { seen: version, current: order.version });
  const { name, email } = order.customer ?? notAllowed('This order has no e-mail address to send a link to.');
  const item = `Price difference for ${describeUnits(open.item)} in ${order.number}`;
  // The idempotency key stays the same until the order has another exchange or return, so a retry sends no
  // second link.
  const key = `${item} ${line} ${order.exchanged.length} ${order.returns.length}`;
  const link = await sendPayLink(
    shop,
    keyedRequest(key, { name, email, amount: open.amount }, act.at),
    {
      buyer: { name, email },
      lines: [
        {
          productId: NO_PRODUCT,
          sku: 'DIFFERENCE',
          name: item,
          size: null,
          color: null,
          picture: null,
          finalSale: false,
          quantity: 1,
          unitPrice: open.amount,
        },
      ],
      shipping: 0,
      note: '',
      settles: { serial, line, quantity: open.item.quantity, listed: open.item.difference?.listed ?? 0 },
      taxExempt: paidFor(order, [open.item]).tax === 0,
    },
    act,
  );
  return amendOrder(shop, serial, (current) => recordDifferenceRequested(current, line, link.number, act));
}
