import { DAY } from '../dates.ts';
import { type Cause, changeShelf } from './shelf.ts';
import type { Stock } from './stock.stored.ts';
import { type Counted, heldIn, liveHolds, onShelf } from './stock.ts';

/** Units onto the shelf, or off it when negative. */
export interface Move extends Counted {
  by: number;
}

/** Far longer than housekeeping needs to finish an order's change. */
const MEMORY = 14 * DAY;

/** Makes all of the moves or, if any would take held or missing units, none. Either way `id` is decided for good. */
export function moveStock(stock: Stock, id: string, moves: readonly Move[], cause: Cause): Stock {
  const now = cause.at;
  if (stock.moves.some((move) => move.id === id)) return stock;
  const moved = moves.reduce(
    (shelves, move) => changeShelf(shelves, [{ ...move, quantity: onShelf(shelves, move) + move.by }], cause),
    stock,
  );
  const made = moves.every(
    (move) => move.by >= 0 || onShelf(moved, move) >= heldIn(liveHolds(stock, now), move.sku),
  );
  return {
    ...(made ? moved : stock),
    moves: [...stock.moves.filter(({ at }) => at > now - MEMORY), { id, at: now, made }],
  };
}

export function wasMoved(stock: Stock, id: string): boolean {
  return stock.moves.some((move) => move.id === id && move.made);
}
