import type { Email } from '../../domain/mail/mail.stored.ts';
import { composeEmail, postalAddress, type Block } from '../mail/compose.ts';
import type { Shop } from '../shop.ts';

export function confirmationEmail(shop: Shop, to: string, key: string): Email {
  const { name } = shop.settings;
  return composeEmail(shop, {
    to,
    subject: `Confirm your sign-up to ${name}`,
    title: 'One more step',
    blocks: [
      { paragraph: `Confirm, and we will write before each ${name} drop. You can leave at any time.` },
      { link: 'Confirm', href: `${shop.siteUrl}/subscription?confirm=${key}` },
      { paragraph: 'If you did not ask for this, there is nothing to do: you are not on the list.' },
      ...postalAddress(shop.settings),
    ],
  });
}

/** The footer of every e-mail to the mailing list. `key` identifies the subscriber, and comes from `linkKeyOf`. */
export function listFooter({ siteUrl, settings }: Shop, key: string): Block[] {
  return [{ note: 'Unsubscribe', href: `${siteUrl}/subscription?leave=${key}` }, ...postalAddress(settings)];
}

/** Where a mail program posts to unsubscribe. */
export function oneClickUnsubscribeUrl({ siteUrl }: Shop, key: string): string {
  return `${siteUrl}/api/unsubscribe/${key}`;
}
