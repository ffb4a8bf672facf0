import { returnIn } from '../../domain/fulfilment/returns.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import type { OrderMail } from '../../domain/orders/queued-mail.stored.ts';
import { SHOP_SUFFIX } from '../../domain/orders/queued-mail.ts';
import { discardMail, addToOutbox } from '../mail/outbox.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { queueEvent } from '../webhook/events.ts';
import { confirmationEmail, newOrderEmail, shopperChangeEmail } from './mail/new-order-emails.ts';
import { orderUpdateEmail } from './mail/update-emails.ts';
import { readOrder } from './record.ts';
import { returnRequestEmail } from './mail/return-emails.ts';
import { eventFor } from './webhook-events.ts';

/** Moves the e-mails that changes have queued on an order to the outbox, and queues their events for the owner's webhook. Safe to repeat. */
export async function moveQueuedMailToOutbox(shop: Shop, order: Order): Promise<void> {
  const { serial, queuedMail } = order;
  if (queuedMail.length === 0) return;
  // Discard misaddressed e-mails first, because adding an e-mail that is already in the outbox starts sending
  // the stored copy.
  if (order.emailCorrected) await discardMisaddressedMail(shop, serial);
  await Promise.all(
    queuedMail.map(async (mail) => {
      const email = emailFor(shop, order, mail);
      if (email) await addToOutbox(shop, `order-${serial}-${mail.id}`, email);
      const event = eventFor(order, mail);
      if (event) await queueEvent(shop, event);
    }),
  );

  // Do not raise the order's version: emptying its e-mail queue must not make a staff member's open form
  // stale.
  const movedIds = new Set(queuedMail.map(({ id }) => id));
  await shop.store.update(documents.order(serial), (stored) => {
    const left = stored?.queuedMail.filter(({ id }) => !movedIds.has(id)) ?? [];
    return stored && left.length < stored.queuedMail.length ? { ...stored, queuedMail: left } : stored;
  });
}

/** Discards the order's unsent e-mails to an address that staff have since corrected. */
async function discardMisaddressedMail(shop: Shop, serial: number): Promise<void> {
  const { prefix } = documents.mail;
  const keys = await shop.store.list(`${prefix}order-${serial}-`);
  // Read the order after listing the outbox, so that a slow call never discards an e-mail to a newer address.
  const { customer } = await readOrder(shop, serial);
  const ids = keys.map((key) => key.slice(prefix.length)).filter((id) => !id.endsWith(SHOP_SUFFIX));
  for (const id of ids) {
    const email = (await shop.store.read(documents.mail(id)))?.letter;
    if (email && email.to !== customer?.email) await discardMail(shop, id);
  }
}

function emailFor(shop: Shop, order: Order, mail: OrderMail): Email | null {
  if (mail.kind === 'new_order') return newOrderEmail(shop, order);
  if (mail.kind === 'return_request') return returnRequestEmail(shop, order, returnIn(order, mail.returnId));
  if (mail.kind === 'shopper_change') return shopperChangeEmail(shop, order, mail.text);
  const to = order.customer?.email;
  if (!to) return null;
  return mail.kind === 'confirmation'
    ? confirmationEmail(shop, order, to)
    : orderUpdateEmail(shop, order, mail, to);
}
