import { refundIdOf } from '../../../domain/fulfilment/returns.ts';
import type { Email } from '../../../domain/mail/mail.stored.ts';
import { describeReturnItem } from '../../../domain/orders/item-words.ts';
import type { Order, Return } from '../../../domain/orders/order.stored.ts';
import { hasUnitsToShip } from '../../../domain/orders/units.ts';
import { isPickUp } from '../../../domain/pricing/delivery.ts';
import type { Settings } from '../../../domain/settings.schema.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { composeEmail, type Block } from '../../mail/compose.ts';
import type { Shop } from '../../shop.ts';

/** The title and body of an e-mail that tells a shopper about a change to their order. */
export interface Update {
  title: string;
  blocks: Block[];
}

/** The e-mail content for the return's current status. Null if another e-mail covers it, or soon will. */
export function returnUpdate(
  { returns, contact }: Settings,
  order: Order,
  orderReturn: Return,
): Update | null {
  const { status, answer, items } = orderReturn;
  const isExchange = items.some(({ to }) => to);
  const update = (title: string, ...paragraphs: (string | false)[]): Update => ({
    title,
    blocks: [
      ...paragraphs.flatMap((paragraph) => (paragraph ? { paragraph } : [])),
      ...itemBlocks(orderReturn),
    ],
  });

  switch (status) {
    case 'requested':
      return orderReturn.by
        ? null
        : update('We have your return request', 'Please wait for our answer before you send anything.');
    case 'approving':
      return null;
    case 'approved':
      return update(
        'Your return is approved',
        answer,
        returns.address
          ? `Send it, with your order number, to:\n${returns.address}`
          : `For the address, write to ${contact.email}.`,
        isExchange &&
          `We have set your replacement aside, and ${isPickUp(order) ? 'you can collect' : 'will ship'} it when your return arrives.`,
      );
    case 'declined':
      return update(
        'We cannot take this return',
        answer,
        `If you have a question, write to ${contact.email}.`,
      );
    case 'received':
      if (!isExchange && order.refunds.some(({ id }) => id === refundIdOf(orderReturn))) return null;
      return update(
        'Your return has arrived',
        isExchange &&
          hasUnitsToShip(order) &&
          (isPickUp(order)
            ? 'We will e-mail you when your replacement is ready to collect.'
            : 'You will get a tracking number when your replacement ships.'),
      );
  }
}

/** Tells the shop that a shopper has asked for a return. Null if staff have answered it meanwhile. */
export function returnRequestEmail(shop: Shop, order: Order, orderReturn: Return): Email | null {
  if (orderReturn.status !== 'requested' || orderReturn.by) return null;
  const title = `Return requested for ${order.number}`;
  return composeEmail(shop, {
    to: shop.settings.contact.email,
    replyTo: order.customer?.email,
    subject: title,
    title,
    blocks: [
      { paragraph: orderReturn.reason },
      ...itemBlocks(orderReturn),
      { link: 'Open the order', href: shop.siteUrl + adminPaths.order(order.serial) },
    ],
  });
}

function itemBlocks({ items }: Return): Block[] {
  return [{ heading: 'Items' }, { paragraph: items.map(describeReturnItem).join('\n') }];
}
