import type { ReactNode } from 'react';
import { stockLabel, type StockLevel, stockLevel } from '../../domain/stock/stock-labels.ts';

const TONES: Record<StockLevel, string> = {
  out: 'tone-red',
  low: 'tone-amber',
  medium: 'muted',
  plenty: 'tone-green',
};

export function StockLabel({ available }: { available: number }): ReactNode {
  return <span className={`figure ${TONES[stockLevel(available)]}`}>{stockLabel(available)}</span>;
}
