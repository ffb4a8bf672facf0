import { z } from 'zod';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import type { CompactForm } from './format.ts';

const compactSchema = z.looseObject({
  shelf: z.record(z.string(), z.unknown()),
  lastCount: z.record(z.string(), z.string()),
  lastCountsAlongShelf: z.array(z.string().nullable()),
});

/**
 * A form of the stock document that compresses better. SKUs are most of its size and compress badly. So the
 * values of `lastCount` are stored as an array in the order of `shelf`'s keys, and no SKU is written twice.
 */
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
    const { lastCountsAlongShelf, ...stock } = compactSchema.parse(stored);
    const counts = Object.keys(stock.shelf).map((sku, place) => [sku, lastCountsAlongShelf[place]]);
    return {
      ...stock,
      lastCount: { ...stock.lastCount, ...Object.fromEntries(counts.filter(([, id]) => id)) },
    };
  },
};
