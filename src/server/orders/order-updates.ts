import type { Letter } from '../../domain/mail/mail.stored.ts';
import { formatMoney } from '../../domain/money.ts';
import type { Order, Refund, Shipment } from '../../domain/orders/order.stored.ts';
import { businessDays, isAccepted, orderPath } from '../../domain/orders/order.ts';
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
    ...refunds.filter(isAccepted).map((refund) => refunded(shop, refund)),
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
  const { carrier, trackingNumber } = shipment;
  const href = trackingUrl(shipment);
  return {
    // A corrected tracking number is worth another mail.
    id: `shipped-${idFor(carrier + trackingNumber)}`,
    title: 'Your order has shipped',
    blocks: [
      {
        rows: [
          ['Carrier', carrier],
          ['Tracking number', trackingNumber],
        ],
      },
      ...(href ? [{ link: 'Track the package', href }] : []),
    ],
  };
}

function refunded({ settings }: Shop, { id, amount, tax, fee, cancels }: Refund): Update {
  const withTax = tax > 0 ? `, including ${formatMoney(tax)} of tax` : '';
  const afterFee = fee > 0 ? `, after a restocking fee of ${formatMoney(fee)}` : '';
  const wait = `Your bank may take ${businessDays(settings.returns.refundDays)} to show it.`;
  return {
    id: `refund-${idFor(id)}`,
    title: cancels ? 'Your order is cancelled' : 'Your refund is on its way',
    blocks: [{ paragraph: `We have refunded ${formatMoney(amount)}${withTax}${afterFee}. ${wait}` }],
  };
}
