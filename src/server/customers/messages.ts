import type { NewMessage } from '../../domain/customers/message.schema.ts';
import { dayOf } from '../../domain/dates.ts';
import { adminPaths } from '../../domain/staff/admin-paths.ts';
import { compose } from '../mail/compose.ts';
import { post } from '../mail/outbox.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

/** Stored first and mailed second. The same message sent twice in a day is one message. */
export async function receiveMessage(shop: Shop, written: NewMessage): Promise<void> {
  const { name, email, subject, message } = written;
  const id = `${dayOf(shop.now(), 'UTC')}-${idFor(JSON.stringify(written))}`;
  await shop.store.update(
    documents.message(id),
    (stored) => stored ?? { ...written, id, receivedAt: shop.now() },
  );
  await shop.store.update(documents.unhandled(id), () => true as const);

  const letter = compose(shop, {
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
  await post(shop, `message-${id}`, letter);
}
