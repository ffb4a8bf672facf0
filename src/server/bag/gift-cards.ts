// Gift cards in the bag: those that a shopper is buying, and those that they have entered to pay with.
import type { Bag } from '../../domain/bag/bag.stored.ts';
import { addGiftCardToBag, requireWithinLimits } from '../../domain/bag/bag.ts';
import type { GiftToBuy } from '../../domain/gift-cards/gift-card.schema.ts';
import type { GiftCard } from '../../domain/gift-cards/gift-card.stored.ts';
import { applyOnce } from '../../domain/idempotency.ts';
import { formatRoundMoney } from '../../domain/money.ts';
import { invalid, notAllowed, Refusal } from '../../domain/refusal.ts';
import { keyedRequest } from '../platform/request-keys.ts';
import type { Shop } from '../shop.ts';
import type { Storefront } from '../stock/storefront.ts';
import { changeBag, type AddOptions } from './bag.ts';
import { priceBag, type PricedBag } from './priced-bag.ts';

const MAX_ENTERED = 5;

export function addGiftToBuy(
  shop: Shop,
  browserId: string,
  { id, giftCard }: { id?: string | undefined; giftCard: GiftToBuy },
  adding: AddOptions,
): Promise<PricedBag> {
  const { amount, to = '', message } = giftCard;
  const { amounts } = shop.settings.giftCards ?? notAllowed('This shop does not sell gift cards.');
  if (!amounts.includes(amount))
    throw invalid([['giftCard.amount', `must be one of ${amounts.map(formatRoundMoney).join(', ')}`]]);

  function withGift(bag: Bag, storefront: Storefront): Bag {
    const changed = addGiftCardToBag(bag, amount, { to, message });
    requireWithinLimits(priceBag(shop, changed, storefront).items, [], shop.settings.limits);
    return changed;
  }
  const request = keyedRequest(id, giftCard, shop.now());
  return changeBag(
    shop,
    browserId,
    (bag, storefront) => applyOnce(bag, request, () => withGift(bag, storefront)),
    adding,
  );
}

/** Puts a gift card on the bag, to pay with. The bag may be empty, as when a shopper only wants to see the balance. */
export function enterGiftCard(
  shop: Shop,
  browserId: string,
  { id, code, disabled }: GiftCard,
): Promise<PricedBag> {
  if (disabled)
    throw new Refusal(
      'code_refused',
      `That gift card has been disabled. Please write to ${shop.settings.contact.email}.`,
    );
  return changeBag(shop, browserId, (bag) => {
    if (bag.giftCards?.some(({ codeHash }) => codeHash === code.hash)) return bag;
    const others = bag.giftCards?.filter((each) => each.id !== id) ?? [];
    if (others.length >= MAX_ENTERED)
      throw new Refusal('code_refused', `One order can be paid with up to ${MAX_ENTERED} gift cards.`);
    return { ...bag, giftCards: [...others, { id, codeHash: code.hash }] };
  });
}

export function removeGiftCard(shop: Shop, browserId: string, id: string): Promise<PricedBag> {
  return changeBag(shop, browserId, (bag) =>
    bag.giftCards?.some((each) => each.id === id)
      ? { ...bag, giftCards: bag.giftCards.filter((each) => each.id !== id) }
      : bag,
  );
}
