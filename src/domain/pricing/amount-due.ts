// Paying with gift cards. They are a means of payment and not a discount, so they leave the total and its tax as they are.
import { formatMoney, sum, type Cents } from '../money.ts';
import { priceOfGiftCards } from './gift-card-line.ts';
import type { GiftCardPayment, OrderLine, Totals } from './line.stored.ts';
import { CHARGE_LIMITS } from './pricing.ts';

/** A gift card that a shopper has entered. */
export interface EnteredGiftCard extends Omit<GiftCardPayment, 'amount'> {
  balance: Cents;
}

/** The totals with what each of the cards pays, in the order in which they were entered. */
export function withGiftCards(
  totals: Totals,
  lines: readonly Pick<OrderLine, 'sku' | 'unitPrice'>[],
  cards: readonly EnteredGiftCard[] = [],
): Totals {
  // One gift card cannot pay for another.
  const most = Math.min(totals.total - priceOfGiftCards(lines), sum(cards.map(({ balance }) => balance)));
  const rest = totals.total - most;
  // Stripe refuses a charge below its minimum. If the rest would be below it, take less from the gift cards, so
  // that the rest equals the minimum.
  let left = rest > 0 && rest < CHARGE_LIMITS.min ? totals.total - CHARGE_LIMITS.min : most;
  const giftCards = cards.flatMap(({ id, last4, balance }) => {
    const amount = Math.min(balance, left);
    left -= amount;
    return amount > 0 ? { id, last4, amount } : [];
  });
  return giftCards.length > 0 ? { ...totals, giftCards } : totals;
}

export function onGiftCards({ giftCards = [] }: { giftCards?: { amount: Cents }[] | undefined }): Cents {
  return sum(giftCards.map(({ amount }) => amount));
}

/** What is left to pay after any gift cards. */
export function amountDue(totals: Totals): Cents {
  return totals.total - onGiftCards(totals);
}

export function describeGiftCard({ last4 }: Pick<GiftCardPayment, 'last4'>): string {
  return `Gift card ending in ${last4}`;
}

/** The label and amount of a row for each gift card that pays part of the total. */
export function giftCardRows({ giftCards = [] }: Totals): [string, string][] {
  return giftCards.map((card) => [describeGiftCard(card), `−${formatMoney(card.amount)}`]);
}
