import { describeOptions, describeUnits } from '../catalogue/product.ts';
import { describeDifference } from '../money.ts';
import type { ReturnItem } from './order.stored.ts';

/** Lists items with their quantities, as in "2 × Tee (Black / M), 1 × Cap". */
export function describeItems(items: readonly Parameters<typeof describeUnits>[0][]): string {
  return items.map(describeUnits).join(', ');
}

/** Describes a returned item and what is wanted for it, as in "1 × Tee (Black / M), for Black / L". */
export function describeReturnItem({
  from,
  to,
  quantity,
}: Pick<ReturnItem, 'from' | 'to' | 'quantity'>): string {
  const difference = to && describeDifference((to.difference?.listed ?? 0) - (from.difference?.listed ?? 0));
  const wanted = to ? describeOptions(to) : 'a refund';
  return `${describeUnits({ ...from, quantity })}, for ${wanted}${difference ? `, which costs ${difference}` : ''}`;
}
