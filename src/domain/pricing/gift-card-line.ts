// A gift card that is being bought. It is a line of a bag or an order, but has no product in the catalogue, and is
// never taxed or discounted.
import type { Cents } from '../money.ts';
import type { Gift, OrderLine } from './line.stored.ts';
import { NO_PRODUCT } from './line.ts';

/** The most that one card may hold, or one order may buy. US money-laundering rules begin above $2,000. */
export const MAX_GIFT_CARD: Cents = 200_000;
export const MAX_GIFT_MESSAGE_LENGTH = 300;
export const GIFT_CARDS_PATH = '/gift-cards';

/** Marks a line's SKU as a gift card's. It cannot clash with a product's SKU, which never contains a space. */
const SKU_PREFIX = 'Gift card ';

/** `number` tells the cards of one bag apart. */
export function giftCardLine(number: number, amount: Cents, gift: Gift): OrderLine {
  return {
    productId: NO_PRODUCT,
    sku: SKU_PREFIX + number,
    name: 'Gift card',
    size: null,
    color: null,
    picture: null,
    finalSale: false,
    quantity: 1,
    unitPrice: amount,
    gift,
  };
}

export function isGiftCard(line: Pick<OrderLine, 'sku'> | undefined): boolean {
  return line?.sku.startsWith(SKU_PREFIX) ?? false;
}

/** Whether all of a purchase is sent by e-mail, so that it needs no address. */
export function isGiftCardsOnly(lines: readonly Pick<OrderLine, 'sku'>[]): boolean {
  return lines.length > 0 && lines.every(isGiftCard);
}

export function priceOfGiftCards(lines: readonly Pick<OrderLine, 'sku' | 'unitPrice'>[]): Cents {
  return lines.filter(isGiftCard).reduce((total, { unitPrice }) => total + unitPrice, 0);
}

export function describeRecipient({ to }: Gift): string {
  return to ? `By e-mail to ${to}` : 'By e-mail';
}

/** The lines without the recipients and messages of their gift cards. */
export function withoutGifts(lines: readonly OrderLine[]): OrderLine[] {
  return lines.map((line) => (line.gift ? { ...line, gift: { to: '', message: '' } } : line));
}
