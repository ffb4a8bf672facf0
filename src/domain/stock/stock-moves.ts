import { findRepeat, withRequest, type KeyedRequest } from '../idempotency.ts';
import { type Cause, changeShelf, lackingOf, withLacking } from './shelf.ts';
import type { Stock } from './stock.stored.ts';
import { type Counted, heldIn, liveHolds, onShelf } from './stock.ts';

/** Units onto the shelf, or off it when negative. */
export interface Move extends Counted {
  by: number;
}

/**
 * Makes all of the moves or, if any would take units that are held or not there, none of them. Either way the outcome is
 * recorded under the request, so that a repeat gets the same.
 */
export function moveStock(stock: Stock, request: KeyedRequest, moves: readonly Move[], cause: Cause): Stock {
  if (findRepeat(stock, request)) return stock;
  const moved = moves.reduce((shelves, move) => makeMove(shelves, move, cause), stock);
  const isPossible = moves.every(
    (move) => move.by >= 0 || onShelf(moved, move) >= heldIn(liveHolds(stock, cause.at), move.sku),
  );
  return withRequest(isPossible ? moved : stock, request, { result: isPossible });
}

export function wasMoved(stock: Stock, request: KeyedRequest): boolean {
  return findRepeat(stock, request)?.result === true;
}

/** Units that come in are first for the orders that a count found too few for. */
function makeMove(stock: Stock, move: Move, cause: Cause): Stock {
  const lacking = lackingOf(stock, move.sku);
  const madeUp = Math.max(0, Math.min(lacking, move.by));
  const why = madeUp > 0 ? `${cause.why}, less ${madeUp} that orders lacked` : cause.why;
  const moved = changeShelf(stock, [{ ...move, quantity: onShelf(stock, move) + move.by - madeUp }], {
    ...cause,
    why,
  });
  return withLacking(moved, [{ sku: move.sku, lacking: lacking - madeUp }]);
}
