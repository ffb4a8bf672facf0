import type { ReactNode } from 'react';
import type { StockedVariant } from '../../domain/catalogue/product.ts';
import type { Day } from '../../domain/dates.ts';
import { stockLabel, stockLevel, type StockLevel } from '../../domain/stock/stock-labels.ts';

const TONES: Record<StockLevel, string> = {
  out: 'tone-red',
  low: 'tone-amber',
  medium: 'muted',
  plenty: 'tone-green',
};

export function StockLabel({
  available,
  heldUntil,
  shipsOn,
  isCounted = import.meta.env.COUNTS_ALL_STOCK,
}: Pick<StockedVariant, 'available' | 'heldUntil'> & {
  shipsOn?: Day | undefined;
  /** Whether to give the number even when it is not low. */
  isCounted?: boolean;
}): ReactNode {
  if (heldUntil) return <span className="tone-amber">In other bags</span>;
  if (!isCounted && !['out', 'low'].includes(stockLevel(available)))
    return <span className="tone-green">{shipsOn ? 'Available' : 'In stock'}</span>;
  return (
    <span className={`figure ${TONES[stockLevel(available)]}`}>
      {stockLabel(available, Boolean(shipsOn))}
    </span>
  );
}
