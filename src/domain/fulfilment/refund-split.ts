import { sum, type Cents } from '../money.ts';
import type { OrderView } from '../orders/order-view.ts';
import type { LineUnits, Refund } from '../orders/order.stored.ts';
import { inMoney } from '../orders/payments.ts';
import { activeRefunds, isItemised } from '../orders/repayments.ts';
import { linesIn } from '../orders/units.ts';
import { priceOfGiftCards } from '../pricing/gift-card-line.ts';
import { allocate } from '../proportions.ts';

/**
 * The parts of a new refund that go back to the order's gift cards. A refund is shared in proportion to what each means
 * of payment has yet to get back, so none gets more than it paid.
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

  // Gift cards that the order bought were paid for in money alone. So they are refunded in money, and the money that paid
  // for them is the last to go back for anything else.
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

/** What a bank has turned back of refunds whose gift cards had their part, less the plain amounts refunded since. */
function moneyTurnedBack({ refunds }: OrderView): Cents {
  return refunds.reduce((owed, refund) => {
    if (refund.status !== 'failed') return isItemised(refund) ? owed : Math.max(0, owed - refund.amount);
    return refund.promised && refund.giftCards ? owed + inMoney(refund) : owed;
  }, 0);
}
