import { findRepeat, withRequest, type KeyedRequest } from '../idempotency.ts';
import { sum } from '../money.ts';
import type { MoveKind } from '../orders/order.stored.ts';
import { changeShelf, countsOfVariant, type Cause } from './shelf.ts';
import type { Hold, Stock } from './stock.stored.ts';
import { heldIn, liveHolds, type SkuWithOpeningStock } from './stock.ts';

/** A change to a variant's units. `by` is the number of units that come in, or that go out if negative. */
export interface Move extends SkuWithOpeningStock {
  by: number;
  kind: MoveKind;
}

/**
 * Makes all of the moves or, if any would take units that are held or not in stock, none of them. The outcome
 * is recorded under the request's idempotency key, so that a repeat gets the same outcome.
 */
export function moveStock(stock: Stock, request: KeyedRequest, moves: readonly Move[], cause: Cause): Stock {
  if (findRepeat(stock, request)) return stock;
  const isPossible = moves.every((move) => {
    const net = sum(moves.filter(({ sku }) => sku === move.sku).map(({ by }) => by));
    return move.kind === 'lack' || -net <= unitsToTake(stock, move, liveHolds(stock, cause.at));
  });
  const moved = isPossible ? moves.reduce((current, move) => makeMove(current, move, cause), stock) : stock;
  return withRequest(moved, request, { result: isPossible });
}

export function wasMoved(stock: Stock, request: KeyedRequest): boolean {
  return findRepeat(stock, request)?.result === true;
}

/**
 * The most units that a move can take. For a variant on pre-order, an order draws on the number that can still be
 * pre-ordered (`shelf`), and any other move on the unsold units that are physically in stock (`spare`).
 */
export function unitsToTake(stock: Stock, move: Omit<Move, 'by'>, holds: readonly Hold[]): number {
  const { shelf, spare } = countsOfVariant(stock, move);
  return spare !== null && move.kind !== 'order' ? spare : Math.max(0, shelf - heldIn(holds, move.sku));
}

/**
 * Applies one move. Incoming units first reduce `lacking`, the units that were sold and are not in stock. Outgoing
 * units that are not in stock, or are reserved by `holds`, are added to `lacking`.
 */
export function makeMove(stock: Stock, move: Move, cause: Cause, holds = liveHolds(stock, cause.at)): Stock {
  const { by, kind } = move;
  const { shelf, lacking, spare } = countsOfVariant(stock, move);
  const covered = Math.min(lacking, Math.max(0, by));
  const taken = Math.min(Math.max(0, -by), unitsToTake(stock, { ...move, kind: 'goods' }, holds));
  const gained = kind === 'lack' ? -taken : Math.max(0, by) - covered - taken;
  const cap = kind === 'order' ? Math.max(0, shelf + by) : shelf;
  const counts = {
    lacking: lacking - covered + Math.max(0, -by) - taken,
    ...(spare === null ? { shelf: shelf + gained } : { shelf: cap, spare: spare + gained }),
  };
  const why =
    covered > 0 && kind === 'goods' ? `${cause.why}, with ${covered} for orders that waited` : cause.why;
  return changeShelf(stock, [{ ...move, ...counts }], { ...cause, why });
}
