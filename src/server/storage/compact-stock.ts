import { z } from 'zod';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import type { CompactForm } from './format.ts';

const folded = z.looseObject({
  shelf: z.record(z.string(), z.unknown()),
  lastCount: z.record(z.string(), z.string()),
  lastCountsAlongShelf: z.array(z.string().nullable()),
});

/** SKUs are most of the stock, and do not compress. So the last counts follow the shelf's order, and name none twice. */
export const compactStock: CompactForm<Stock> = {
  compact(stock) {
    const counts = new Map(Object.entries(stock.lastCount));
    return {
      ...stock,
      lastCountsAlongShelf: Object.keys(stock.shelf).map((sku) => counts.get(sku) ?? null),
      lastCount: Object.fromEntries([...counts].filter(([sku]) => !Object.hasOwn(stock.shelf, sku))),
    };
  },
  expand(stored) {
    const { lastCountsAlongShelf, ...stock } = folded.parse(stored);
    const counts = Object.keys(stock.shelf).map((sku, place) => [sku, lastCountsAlongShelf[place]]);
    return {
      ...stock,
      lastCount: { ...stock.lastCount, ...Object.fromEntries(counts.filter(([, id]) => id)) },
    };
  },
};
