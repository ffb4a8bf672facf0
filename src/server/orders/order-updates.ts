import { describeUnits } from '../../domain/catalogue/product.ts';
import type { Letter } from '../../domain/mail/mail.stored.ts';
import { formatMoney } from '../../domain/money.ts';
import { businessDays } from '../../domain/orders/order-words.ts';
import type { Order, Refund, Shipment } from '../../domain/orders/order.stored.ts';
import {
  isAccepted,
  isBrokenPromise,
  isTransfer,
  orderPath,
  unitsOfLine,
} from '../../domain/orders/order.ts';
import { trackingUrl } from '../../domain/orders/shipment.ts';
import { type Block, compose } from '../mail/compose.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';

interface Update {
  id: string;
  title: string;
  blocks: Block[];
}

/** The mail that an order's shopper should have had by now, after the confirmation. */
export function orderUpdates(shop: Shop, order: Order): { id: string; letter: Letter }[] {
  const { customer, shipment, refunds, number, serial } = order;
  if (!customer) return [];
  const updates = [
    ...(shipment ? [shipped(shipment)] : []),
    ...refunds.filter(isAccepted).map((refund) => refunded(shop, order, refund)),
    ...refunds.filter(isBrokenPromise).map((refund) => refundFailed(shop, refund)),
  ];
  return updates.map(({ id, title, blocks }) => ({
    id: `order-${serial}-${id}`,
    letter: compose(shop.settings, {
      to: customer.email,
      subject: `${title}: ${shop.settings.name} ${number}`,
      title,
      blocks: [...blocks, { link: `See order ${number}`, href: shop.siteUrl + orderPath(order) }],
    }),
  }));
}

function shipped(shipment: Shipment): Update {
  // A corrected tracking number is worth another mail.
  const id = `shipped-${idFor(shipment.carrier + shipment.trackingNumber)}`;
  return { id, title: 'Your order has shipped', blocks: tracking(shipment) };
}

export function tracking(shipment: Shipment): Block[] {
  const href = trackingUrl(shipment);
  const rows: [string, string][] = [
    ['Carrier', shipment.carrier],
    ['Tracking number', shipment.trackingNumber],
  ];
  return [{ rows }, ...(href ? [{ link: 'Track the package', href }] : [])];
}

function refunded(
  { settings }: Shop,
  order: Order,
  { id, amount, tax, fee, cancels, lines }: Refund,
): Update {
  const withTax = tax > 0 ? `, including ${formatMoney(tax)} of tax` : '';
  const afterFee = fee > 0 ? `, after a restocking fee of ${formatMoney(fee)}` : '';
  const figure = `${formatMoney(amount)}${withTax}${afterFee}`;
  const paragraph = isTransfer(order.payment.id)
    ? `We are refunding ${figure}. It comes back by bank transfer, as you paid.`
    : `We have refunded ${figure}. Your bank may take ${businessDays(settings.returns.refundDays)} to show it.`;
  const items = order.lines.flatMap((item, line) => {
    const quantity = unitsOfLine(lines, line);
    return quantity > 0 ? describeUnits({ ...item, quantity }) : [];
  });
  return {
    id: `refund-${idFor(id)}`,
    title: cancels ? 'Your order is cancelled' : 'Your refund is on its way',
    blocks: [
      { paragraph },
      ...(items.length > 0 ? [{ heading: 'Refunded' }, { paragraph: items.join('\n') }] : []),
    ],
  };
}

function refundFailed({ settings }: Shop, { id, amount }: Refund): Update {
  const paragraph = `Your bank turned back our refund of ${formatMoney(amount)}, so you have not had it. We still owe it to you: please write to ${settings.contact.email}, and we will find another way.`;
  return {
    id: `refund-failed-${idFor(id)}`,
    title: 'Your refund did not go through',
    blocks: [{ paragraph }],
  };
}
