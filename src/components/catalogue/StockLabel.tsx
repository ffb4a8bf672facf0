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
}: Pick<StockedVariant, 'available' | 'heldUntil'> & { shipsOn?: Day | undefined }): ReactNode {
  if (heldUntil) return <span className="tone-amber">In other bags</span>;
  return (
    <span className={`figure ${TONES[stockLevel(available)]}`}>
      {stockLabel(available, Boolean(shipsOn))}
    </span>
  );
}
