import { whyUsedUp } from '../stock/code-uses.ts';
import { closedForRestore, Refusal } from '../refusal.ts';
import { recordPaidCheckout, recordUnpaidCheckout, requireFairExpiry } from '../stock/fair-share.ts';
import { claimHolds, lapsedHoldsToCancel, requireUnheld, withOwnClaimsExpired } from '../stock/holds.ts';
import { finishSelling, sell, findSale, saleCause } from '../stock/selling.ts';
import type { Stock } from '../stock/stock.stored.ts';
import { addHold, holdOf, liveHolds, releaseHolds } from '../stock/stock.ts';
import type { StockStep } from './ticket.stored.ts';

export type HoldStep = Extract<StockStep, { kind: 'hold' }>;

/**
 * Applies one of a checkout's changes to the stock. Returns the same stock object if the step has been applied
 * already. Throws a `Refusal` if stock cannot be reserved. A sale can be refused too, but only while a backup is
 * being restored.
 */
export function applyStockStep(stock: Stock, step: StockStep): Stock {
  switch (step.kind) {
    case 'hold':
      return withHold(stock, step);
    case 'release':
      return releaseHolds(stock, step.checkoutIds);
    case 'sell': {
      const { checkoutId, at, by, units, discount, orderPrefix } = step;
      const client = holdOf(stock, checkoutId)?.client;
      const sold = sell(stock, checkoutId, units, discount, saleCause(orderPrefix, { at, by }));
      if (!client || sold === stock) return sold;
      const productIds = units.map(({ productId }) => productId);
      return recordPaidCheckout(sold, client, productIds);
    }
    case 'finish':
      return finishSelling(stock, step.checkoutId, step.at);
  }
}

/**
 * Reserves stock for a checkout by adding a hold. If the checkout needs units that are in expired holds, no
 * hold is added yet. The expired holds are only marked as claimed by this checkout, so that no other checkout
 * goes after them too. The caller must then cancel their payments and apply the step again.
 */
function withHold(before: Stock, step: HoldStep): Stock {
  const { checkoutId, at, client, wanted, discount } = step;
  if (holdOf(before, checkoutId) || findSale(before, checkoutId)) return before;
  if (before.restoring) closedForRestore();

  const stock = releaseHolds(before, step.displaced);
  const unclaimed = withOwnClaimsExpired(stock, checkoutId, at);
  const live = liveHolds(unclaimed, at);
  requireUnheld(stock, wanted, live, at);
  const usedUp = discount && whyUsedUp(discount, stock, live);
  if (usedUp) throw new Refusal('code_refused', usedUp);
  const expiresAt = requireFairExpiry(stock, live, step);

  const held = addHold(unclaimed, { checkoutId, expiresAt, client }, wanted, discount);
  const blocking = lapsedHoldsToCancel(held, at);
  return blocking.length > 0 ? claimHolds(stock, blocking, checkoutId, at) : recordUnpaidCheckout(held, step);
}
