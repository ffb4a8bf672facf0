import { returnIn } from '../../domain/fulfilment/returns.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import type { OrderMail } from '../../domain/orders/queued-mail.stored.ts';
import { SHOP_SUFFIX } from '../../domain/orders/queued-mail.ts';
import { discardMail, addToOutbox } from '../mail/outbox.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { confirmationEmail, newOrderEmail } from './mail/new-order-emails.ts';
import { orderUpdateEmail } from './mail/update-emails.ts';
import { readOrder } from './record.ts';
import { returnRequestEmail } from './mail/return-emails.ts';

/** Moves the e-mails that changes have queued on an order to the outbox. Safe to repeat. */
export async function moveQueuedMailToOutbox(shop: Shop, order: Order): Promise<void> {
  const { serial, queuedMail } = order;
  if (queuedMail.length === 0) return;
  // First, since posting an e-mail that is in the outbox already starts sending it.
  if (order.emailCorrected) await discardMisaddressedMail(shop, serial);
  await Promise.all(
    queuedMail.map((mail) => {
      const letter = emailFor(shop, order, mail);
      return letter && addToOutbox(shop, `order-${serial}-${mail.id}`, letter);
    }),
  );

  // The order's version stays as it is: this is no change that staff must have seen before they act.
  const posted = new Set(queuedMail.map(({ id }) => id));
  await shop.store.update(documents.order(serial), (stored) => {
    const left = stored?.queuedMail.filter(({ id }) => !posted.has(id)) ?? [];
    return stored && left.length < stored.queuedMail.length ? { ...stored, queuedMail: left } : stored;
  });
}

/** Drops the e-mails about an order that still wait in the outbox for an address that staff have since corrected. */
async function discardMisaddressedMail(shop: Shop, serial: number): Promise<void> {
  const { prefix } = documents.mail;
  const keys = await shop.store.list(`${prefix}order-${serial}-`);
  // The order is read after the listing, so that a slow call never drops mail to a newer address.
  const { customer } = await readOrder(shop, serial);
  const ids = keys.map((key) => key.slice(prefix.length)).filter((id) => !id.endsWith(SHOP_SUFFIX));
  for (const id of ids) {
    const letter = (await shop.store.read(documents.mail(id)))?.letter;
    if (letter && letter.to !== customer?.email) await discardMail(shop, id);
  }
}

function emailFor(shop: Shop, order: Order, mail: OrderMail): Email | null {
  if (mail.kind === 'new_order') return newOrderEmail(shop, order);
  if (mail.kind === 'return_request') return returnRequestEmail(shop, order, returnIn(order, mail.returnId));
  const to = order.customer?.email;
  if (!to) return null;
  return mail.kind === 'confirmation'
    ? confirmationEmail(shop, order, to)
    : orderUpdateEmail(shop, order, mail, to);
}
