import { findRepeat, withRequest, type KeyedRequest } from '../idempotency.ts';
import { type Cause, changeShelf, lackingOf, withLacking } from './shelf.ts';
import type { Stock } from './stock.stored.ts';
import { type SkuWithOpeningStock, heldIn, liveHolds, onShelf } from './stock.ts';

/** A change to a variant's units for sale. `by` is the number of units to add, or to remove if negative. */
export interface Move extends SkuWithOpeningStock {
  by: number;
}

/**
 * Makes all of the moves or, if any would take units that are held or not in stock, none of them. The outcome
 * is recorded under the request's idempotency key, so that a repeat gets the same outcome.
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

/**
 * Applies one move. If a count found too few units for orders already sold (`lacking`), incoming units cover
 * that shortfall first, and only the rest go on sale.
 */
function makeMove(stock: Stock, move: Move, cause: Cause): Stock {
  const lacking = lackingOf(stock, move.sku);
  const covered = Math.max(0, Math.min(lacking, move.by));
  const why = covered > 0 ? `${cause.why}, less ${covered} that orders lacked` : cause.why;
  const moved = changeShelf(stock, [{ ...move, quantity: onShelf(stock, move) + move.by - covered }], {
    ...cause,
    why,
  });
  return withLacking(moved, [{ sku: move.sku, lacking: lacking - covered }]);
}
