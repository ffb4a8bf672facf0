import { formatDay } from '../../domain/dates.ts';
import type { Letter } from '../../domain/mail/mail.stored.ts';
import { formatMoney } from '../../domain/money.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import {
  addressLines,
  FLAG_MEANINGS,
  orderPath,
  receiptOf,
  shippingPromise,
} from '../../domain/orders/order.ts';
import { type Block, compose } from '../mail/compose.ts';
import { itemised } from '../mail/itemised.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';

/** The mail that a new order sends, to the shop and to any shopper. A new link is a new confirmation. */
export function orderLetters(shop: Shop, order: Order): { id: string; letter: Letter }[] {
  const letters = [{ id: `order-${order.serial}-shop`, letter: toShop(shop, order) }];
  if (order.customer) {
    letters.push({
      id: `order-${order.serial}-shopper-${idFor(order.token)}`,
      letter: toShopper(shop, order, order.customer.email),
    });
  }
  return letters;
}

function toShopper({ settings, siteUrl }: Shop, order: Order, to: string): Letter {
  const receipt = receiptOf(order, settings);
  const { orderedOn, estimatedDelivery } = receipt;
  return compose(settings, {
    to,
    subject: `Your ${settings.name} order ${order.number} is confirmed`,
    title: 'Thank you for your order',
    blocks: [
      { paragraph: `We will have it ready to ship ${shippingPromise(receipt, settings.shipping)}.` },
      {
        rows: [
          ['Order number', order.number],
          ['Order date', formatDay(orderedOn)],
          ['Estimated delivery', formatDay(estimatedDelivery)],
        ],
      },
      { link: 'See your order', href: siteUrl + orderPath(order) },
      ...contents(order),
    ],
  });
}

function toShop({ settings }: Shop, order: Order): Letter {
  const { number, customer, flags, totals } = order;
  return compose(settings, {
    to: settings.contact.email,
    replyTo: customer?.email,
    subject: `New order ${number}, ${formatMoney(totals.total)}${flags.length > 0 ? ' (needs attention)' : ''}`,
    title: `New order ${number}`,
    blocks: [
      ...flags.map((flag) => ({ paragraph: `Needs attention: ${FLAG_MEANINGS[flag]}` })),
      ...contents(order),
    ],
  });
}

function contents({ lines, totals, customer }: Order): Block[] {
  return [
    ...itemised(lines, totals),
    ...(customer ? [{ heading: 'Shipping to' }, { paragraph: addressLines(customer).join('\n') }] : []),
  ];
}
