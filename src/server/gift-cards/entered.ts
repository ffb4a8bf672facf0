import type { Bag } from '../../domain/bag/bag.stored.ts';
import type { BagView } from '../../domain/bag/bag.ts';
import { balanceOf } from '../../domain/gift-cards/gift-card.ts';
import type { Shop } from '../shop.ts';
import { isWorthless, readGiftCard } from './cards.ts';

/** The gift cards that have been entered in a bag, with their balances. One whose code has been replaced is left out. */
export async function readEnteredCards(shop: Shop, bag: Bag | null): Promise<BagView['giftCards']> {
  const entered = await Promise.all(
    (bag?.giftCards ?? []).map(async ({ id, codeHash }) => {
      const card = await readGiftCard(shop, id);
      if (card?.code.hash !== codeHash) return [];
      const disabled = card.disabled || isWorthless(shop, card);
      return [{ id, last4: card.code.last4, balance: disabled ? 0 : balanceOf(card), disabled }];
    }),
  );
  return entered.flat();
}
