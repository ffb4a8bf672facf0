import type { Order } from './order.stored.ts';
import type { OrderMail } from './queued-mail.stored.ts';

type WithoutId<Mail> = Mail extends unknown ? Omit<Mail, 'id'> : never;

/**
 * Queues an e-mail on the order, so that the e-mail is stored in the same write as the change that it
 * reports.
 */
export function queueMail(order: Order, mail: WithoutId<OrderMail>): Order {
  // The version rises with each saved change, and the queue's length separates the e-mails of one change, so no two
  // e-mails of an order get the same id.
  const id = `${order.version}-${order.queuedMail.length}${isForShop(mail) ? SHOP_SUFFIX : ''}`;
  return { ...order, queuedMail: [...order.queuedMail, { ...mail, id }] };
}

/** Ends the id of each e-mail that goes to the shop and not to the shopper. */
export const SHOP_SUFFIX = '-shop';

function isForShop({ kind }: WithoutId<OrderMail>): boolean {
  return kind === 'new_order' || kind === 'return_request' || kind === 'shopper_change';
}

/** The prefix of the id of an order's first confirmation e-mail, which is queued when the order is created. */
export const FIRST_CONFIRMATION = 'shopper-';
