import type { GiftCard } from '../../domain/gift-cards/gift-card.stored.ts';
import { balanceOf } from '../../domain/gift-cards/gift-card.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import { formatMoney } from '../../domain/money.ts';
import { composeEmail } from '../mail/compose.ts';
import { addToOutbox, discardMail } from '../mail/outbox.ts';
import { CODE_PLACEHOLDER } from '../platform/gift-card-codes.ts';
import type { Shop } from '../shop.ts';
import { changeGiftCard } from './cards.ts';

/** E-mails a card's present code to its holder, unless that has been done. */
export async function mailCode(shop: Shop, card: GiftCard): Promise<void> {
  const { id, code, email } = card;
  if (code.isMailed || !email) return;
  if (code.number > 1) await discardMail(shop, `gift-card-${id}-${code.number - 1}`);
  await addToOutbox(shop, `gift-card-${id}-${code.number}`, codeEmail(shop, card));
  await changeGiftCard(shop, id, (stored) =>
    stored?.code.number === code.number && !stored.code.isMailed
      ? { ...stored, code: { ...code, isMailed: true } }
      : stored,
  );
}

function codeEmail(shop: Shop, card: GiftCard): Email {
  const { id, code, origin, from, message } = card;
  const what = `${shop.settings.name} ${origin === 'credit' ? 'store credit' : 'gift card'}`;
  const isReplacement = code.number > 1 || origin === 'imported';
  const title = isReplacement ? `A new code for your ${what}` : `Your ${what}${from && ` from ${from}`}`;
  const email = composeEmail(shop, {
    to: card.email,
    subject: title,
    title,
    blocks: [
      ...(message ? [{ paragraph: message }] : []),
      { rows: [['Balance', formatMoney(balanceOf(card))]], total: ['Code', CODE_PLACEHOLDER] },
      { link: 'Use it, or see its balance', href: `${shop.siteUrl}/discount/${CODE_PLACEHOLDER}` },
      {
        paragraph: `You can also enter the code in your bag. It never expires, and keeps whatever you do not spend.${isReplacement ? ' The earlier code no longer works.' : ''}`,
      },
      { note: 'Anyone who has the code can spend it, so keep this e-mail safe.' },
    ],
  });
  return { ...email, giftCardCode: { id, number: code.number, hash: code.hash } };
}
