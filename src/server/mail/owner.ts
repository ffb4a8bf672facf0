import type { Email } from '../../domain/mail/mail.stored.ts';
import type { Shop } from '../shop.ts';
import { composeEmail, type Block } from './compose.ts';
import { addToOutbox } from './outbox.ts';

/** E-mails the shop's contact address, once for each `id`. */
export function mailOwner(shop: Shop, id: string, title: string, blocks: Block[]): Promise<void> {
  return addToOutbox(shop, id, emailToOwner(shop, title, blocks));
}

export function emailToOwner(shop: Shop, title: string, blocks: Block[]): Email {
  return composeEmail(shop, { to: shop.settings.contact.email, subject: title, title, blocks });
}
