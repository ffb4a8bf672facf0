import { sum, type Cents } from '../money.ts';
import type { OrderView } from '../orders/order-view.ts';
import type { LineUnits, Refund } from '../orders/order.stored.ts';
import { inMoney } from '../orders/payments.ts';
import { activeRefunds, isItemised } from '../orders/repayments.ts';
import { linesIn } from '../orders/units.ts';
import { priceOfGiftCards } from '../pricing/gift-card-line.ts';
import { allocate } from '../proportions.ts';

/**
 * The parts of a new refund that go back to the gift cards that paid for the order. The refund is split between
 * those cards and the money payment in proportion to what each has yet to get back, so none gets more than it paid.
 */
export function splitRefund(
  order: OrderView,
  amount: Cents,
  lines: readonly LineUnits[],
): Pick<Refund, 'giftCards'> {
  const { giftCards: paid } = order.totals;
  if (!paid) return {};
  const earlier = activeRefunds(order);
  const earlierParts = earlier.flatMap(({ giftCards = [] }) => giftCards);
  const leftOnCards = paid.map(
    (card) => card.amount - sum(earlierParts.map((part) => (part.id === card.id ? part.amount : 0))),
  );
  const moneyLeft = Math.max(0, order.payment.amount - sum(earlier.map(inMoney)));

  // Gift cards bought in this order can only have been paid for in money, so they are refunded in money. A refund
  // of anything else uses that money only after every other source has run out.
  const priceIn = (units: readonly LineUnits[]): Cents => priceOfGiftCards(linesIn(order, units));
  const boughtLeft = priceOfGiftCards(order.lines) - priceIn(earlier.flatMap((refund) => refund.lines));
  const weights = [...leftOnCards, Math.max(0, moneyLeft - boughtLeft)];
  const onlyMoney = Math.min(amount, moneyLeft, priceIn(lines) + moneyTurnedBack(order));
  const shared = Math.min(amount - onlyMoney, sum(weights));

  const shares = allocate(shared, weights);
  const giftCards = paid
    .map(({ id }, index) => ({ id, amount: shares[index] ?? 0 }))
    .filter((part) => part.amount > 0);
  return giftCards.length > 0 ? { giftCards } : {};
}

/**
 * Money still owed after failed refunds. When a refund is split between gift cards and money and the bank later
 * rejects it, the gift cards keep their part and the money part is owed again. Later refunds of a plain amount (no
 * items or shipping) reduce what is owed.
 */
function moneyTurnedBack({ refunds }: OrderView): Cents {
  return refunds.reduce((owed, refund) => {
    if (refund.status !== 'failed') return isItemised(refund) ? owed : Math.max(0, owed - refund.amount);
    return refund.promised && refund.giftCards ? owed + inMoney(refund) : owed;
  }, 0);
}
