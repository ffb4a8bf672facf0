import type { Email } from '../../domain/mail/mail.stored.ts';
import { composeEmail, postalAddress } from '../mail/compose.ts';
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
