import { formatMoney } from '../../domain/money.ts';
import type { OrderLine, Totals } from '../../domain/order.schema.ts';
import { FINAL_SALE_NOTE } from '../../domain/order.ts';
import { lineTotal, totalsRows } from '../../domain/pricing.ts';
import { describeItem } from '../../domain/product.ts';
import type { Block } from './compose.ts';

export function itemised(lines: readonly OrderLine[], totals: Totals): Block[] {
  const items = lines.map((line): [string, string] => {
    const notes = [
      line.finalSale && FINAL_SALE_NOTE,
      line.quantity > 1 && `${formatMoney(line.unitPrice)} each`,
    ];
    return [
      [`${line.quantity} × ${describeItem(line)}`, ...notes.filter(Boolean)].join('. '),
      formatMoney(lineTotal(line)),
    ];
  });
  return [
    { heading: 'Items' },
    { rows: [...items, ...totalsRows(totals)], total: ['Total', formatMoney(totals.total)] },
  ];
}
