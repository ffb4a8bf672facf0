import { hasFigures } from '../../domain/orders/list/order-figures.ts';
import type { Range } from '../../domain/reports/report.ts';
import { figuresBySource, rangeBefore, type Sources } from '../../domain/reports/sources.ts';
import type { Shop } from '../shop.ts';
import { readTraffic } from '../traffic/hits.ts';
import { rowsTouching } from './report.ts';

export interface SourcesReport extends Sources {
  /** The same for the period before. */
  before: Sources;
}

export async function readSources(shop: Shop, range: Range): Promise<SourcesReport> {
  const before = rangeBefore(range);
  const both = { from: before.from, to: range.to };
  const [rows, traffic] = await Promise.all([rowsTouching(shop, both), readTraffic(shop, both)]);
  const orders = rows.filter(hasFigures);
  return { ...figuresBySource(orders, traffic, range), before: figuresBySource(orders, traffic, before) };
}
