// A press of Pay reserves its amount on each gift card, before there is any payment to confirm. The order spends that
// amount. If the checkout lapses instead, whoever next needs the card cancels the checkout and removes its hold.
import { MINUTE } from '../../domain/dates.ts';
import type { GiftCardHold } from '../../domain/gift-cards/gift-card.stored.ts';
import { withHold, withoutHolds, balanceOf } from '../../domain/gift-cards/gift-card.ts';
import type { Cents } from '../../domain/money.ts';
import type { Totals } from '../../domain/pricing/line.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { changeGiftCard, readGiftCard } from '../gift-cards/cards.ts';
import { settleGiftCards } from '../orders/gift-cards.ts';
import type { Payment } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';
import { cancelIfLapsed } from './cancel.ts';
import { finalize } from './finalize.ts';
import { readCheckout } from './purchase.ts';

/** Reserves what the gift cards pay of `totals`, or refuses if another checkout has reserved it. */
export async function holdGiftCards(
  shop: Shop,
  checkoutId: string,
  { giftCards = [] }: Totals,
): Promise<void> {
  for (const { id, amount } of giftCards) {
    await changeGiftCard(shop, id, (card) => {
      if (!card)
        throw new Refusal('code_refused', 'We cannot find one of your gift cards. Remove it to go on.');
      return withHold(card, { checkoutId, amount, at: shop.now() });
    });
  }
}

/** Removes a card's holds whose checkouts can no longer be paid, apart from that of `ownCheckoutId`. Returns its balance. */
export async function clearEndedHolds(shop: Shop, id: string, ownCheckoutId?: string): Promise<Cents> {
  let latest = await readGiftCard(shop, id);
  for (const hold of latest?.holds.filter(({ checkoutId }) => checkoutId !== ownCheckoutId) ?? []) {
    if (await endIfOver(shop, hold))
      latest = await changeGiftCard(
        shop,
        id,
        (card) => card && withoutHolds(card, (each) => isSame(each, hold)),
      );
  }
  return latest ? balanceOf(latest) : 0;
}

/** Whether the hold is no longer needed. If its checkout was paid, the order first takes its amount from the card. */
async function endIfOver(shop: Shop, hold: GiftCardHold): Promise<boolean> {
  if (!(await readCheckout(shop, hold.checkoutId))) return endLostCheckout(shop, hold);
  const checkout = await cancelIfLapsed(shop, hold.checkoutId);
  if (!checkout?.sold) return checkout === null;
  await settleOrderOf(shop, await shop.payments.get(checkout.paymentId ?? ''));
  return true;
}

/**
 * Like `endIfOver`, for a hold whose checkout is missing from storage. That checkout may still have payments at
 * Stripe: each is cancelled or, if it was paid, turned into an order. Returns false while one might still go
 * through.
 */
async function endLostCheckout(shop: Shop, { checkoutId, at }: GiftCardHold): Promise<boolean> {
  // An upper bound on a checkout's lifetime. The hold was made at `at`, so its checkout opened no more than this
  // long before `at`, and ends no more than this long after.
  const longestCheckout = shop.config.holdSeconds * 1000 + 5 * MINUTE;
  if (shop.now() < at + longestCheckout) return false;
  const payments = await shop.payments.listSince(at - longestCheckout);
  for (const { id } of payments.filter((payment) => payment.checkoutId === checkoutId)) {
    const payment = await shop.payments.cancel(id);
    if (payment?.state === 'processing') return false;
    await settleOrderOf(shop, payment);
  }
  return true;
}

async function settleOrderOf(shop: Shop, payment: Payment | null): Promise<void> {
  const order = payment && (await finalize(shop, payment));
  if (order) await settleGiftCards(shop, order);
}
