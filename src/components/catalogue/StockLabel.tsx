import type { ReactNode } from 'react';
import type { StockedVariant } from '../../domain/catalogue/product.ts';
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
}: Pick<StockedVariant, 'available' | 'heldUntil'>): ReactNode {
  if (heldUntil) return <span className="tone-amber">In other bags</span>;
  return <span className={`figure ${TONES[stockLevel(available)]}`}>{stockLabel(available)}</span>;
}
