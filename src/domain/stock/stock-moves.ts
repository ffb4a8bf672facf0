import { DAY } from '../dates.ts';
import { type Cause, changeShelf, lackingOf, withLacking } from './shelf.ts';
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
  const moved = moves.reduce((shelves, move) => makeMove(shelves, move, cause), stock);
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
