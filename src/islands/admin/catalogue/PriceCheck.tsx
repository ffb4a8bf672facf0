import './products.css';
import type { ReactNode } from 'react';

const MOVES_SHOWN = 5;

/**
 * Asks staff to confirm price changes of more than 50%, which `moves` describes. The enclosing form cannot be
 * submitted until the box is ticked, and the box is cleared whenever `moves` changes.
 */
export function PriceCheck({ moves }: { moves: readonly string[] }): ReactNode {
  if (moves.length === 0) return null;
  return (
    <div className="price-check">
      <div role="status">
        <strong className="tone-amber">
          {moves.length === 1 ? 'This price moves' : 'These prices move'} by more than half
        </strong>
        <ul className="small">
          {moves.slice(0, MOVES_SHOWN).map((move, index) => (
            <li key={index}>{move}</li>
          ))}
          {moves.length > MOVES_SHOWN && <li>and {moves.length - MOVES_SHOWN} more</li>}
        </ul>
      </div>
      <label className="check">
        <input type="checkbox" required key={moves.join()} /> Yes, that is what I mean
      </label>
    </div>
  );
}
