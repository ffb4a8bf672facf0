import { whyUsedUp } from '../stock/code-uses.ts';
import { Refusal } from '../refusal.ts';
import { countPaid, countUnpaid, fairExpiry } from '../stock/fair-share.ts';
import { claimHolds, lapsedHoldsToCancel, requireUnheld, withoutClaims } from '../stock/holds.ts';
import { finishSelling, sell, soldHoldOf, soldIn } from '../stock/selling.ts';
import type { Stock } from '../stock/stock.stored.ts';
import { addHold, holdOf, liveHolds, releaseHolds } from '../stock/stock.ts';
import type { Step } from './ticket.stored.ts';

export type HoldStep = Extract<Step, { kind: 'hold' }>;

/** Gives back the same stock if the step has been taken already. Only a hold can be refused. */
export function takeStep(stock: Stock, step: Step): Stock {
  switch (step.kind) {
    case 'hold':
      return withHold(stock, step);
    case 'release':
      return releaseHolds(stock, step.checkoutIds);
    case 'sell': {
      const { checkoutId, at, by, units, discount, orderPrefix } = step;
      const client = holdOf(stock, checkoutId)?.client;
      const sold = sell(stock, checkoutId, units, discount, soldIn(orderPrefix, { at, by }));
      return client && sold !== stock
        ? countPaid(
            sold,
            client,
            units.map(({ productId }) => productId),
          )
        : sold;
    }
    case 'finish':
      return finishSelling(stock, step.checkoutId, step.at);
  }
}

/** Where lapsed holds are in the way, it claims them in place of holding, so that one checkout cancels each payment. */
function withHold(before: Stock, step: HoldStep): Stock {
  const { checkoutId, at, client, wanted, discount } = step;
  if (holdOf(before, checkoutId) || soldHoldOf(before, checkoutId)) return before;

  const stock = releaseHolds(before, step.displaced);
  const unclaimed = withoutClaims(stock, checkoutId, at);
  const live = liveHolds(unclaimed, at);
  requireUnheld(stock, wanted, live, at);
  const usedUp = discount && whyUsedUp(discount, stock, live);
  if (usedUp) throw new Refusal('code_refused', usedUp);
  const expiresAt = fairExpiry(stock, live, step);

  const held = addHold(unclaimed, { checkoutId, expiresAt, client }, wanted, discount);
  const inTheWay = lapsedHoldsToCancel(held, at);
  return inTheWay.length > 0 ? claimHolds(stock, inTheWay, checkoutId, at) : countUnpaid(held, step);
}
