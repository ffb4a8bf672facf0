import { withMessage } from '../../domain/customer-records/customer-record.ts';
import type { NewMessage } from '../../domain/customers/message.schema.ts';
import { dayOf } from '../../domain/dates.ts';
import { adminPaths } from '../../domain/staff/admin-paths.ts';
import { composeEmail } from '../mail/compose.ts';
import { addToOutbox } from '../mail/outbox.ts';
import { idFor } from '../platform/ids.ts';
import { logIfFails } from '../platform/log.ts';
import { keyedRequest } from '../platform/request-keys.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { logRequest } from '../storage/request-log.ts';
import { requireNotReused } from '../../domain/idempotency.ts';
import { changeCustomer, customerIdOf } from './records.ts';

/**
 * Stores a contact message, and e-mails it to the shop. Without an idempotency key (`id`), the same message
 * on the same day counts as a repeat.
 */
export async function receiveMessage(
  shop: Shop,
  { id: requestId, ...written }: NewMessage & { id?: string | undefined },
): Promise<void> {
  const { name, email, subject, message } = written;
  const request = keyedRequest(requestId, written, shop.now());
  // A message's id starts with the day it was received. `logRequest` gives the time of the first try, so that a retry
  // after midnight gets the same id.
  const receivedAt = request
    ? (await logRequest(shop.store, { ...request, fingerprint: null })).firstAt
    : shop.now();
  const id = `${dayOf(receivedAt, 'UTC')}-${idFor(requestId ?? JSON.stringify(written))}`;
  const fresh = { ...written, id, receivedAt, requests: request ? [request] : [] };
  requireNotReused(await shop.store.create(documents.message(id), fresh), request);
  await shop.store.create(documents.unhandled(id), true);
  await logIfFails(
    'message.customer',
    changeCustomer(shop, customerIdOf(email), (record) => withMessage(record, id)),
  );

  const notification = composeEmail(shop, {
    to: shop.settings.contact.email,
    replyTo: email,
    subject: `Contact form: ${subject}`,
    title: subject,
    blocks: [
      { paragraph: `From ${name} (${email})` },
      { paragraph: message },
      { link: 'Open the inbox', href: shop.siteUrl + adminPaths.inbox },
    ],
  });
  await addToOutbox(shop, `message-${id}`, notification);
}
