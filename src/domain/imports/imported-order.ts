import type { Cents } from '../money.ts';
import { pick } from '../pick.ts';
import { lettersAndDigits, wordMatcher } from '../words.ts';
import type { ImportedOrder } from './imported-order.stored.ts';

/** What the customer paid for the order and did not get back. */
export function spentOn({ isPaid, total, refunded }: ImportedOrder): Cents {
  return isPaid ? Math.max(0, total - refunded) : 0;
}

export function anonymousImportedOrder(order: ImportedOrder): ImportedOrder {
  return { ...order, email: '', name: '', address: [], note: '' };
}

/**
 * Updates an imported order from a later export, which might show it as shipped or refunded. The buyer's details
 * stay as stored, so that an import cannot bring back details that have been erased.
 */
export function updatedFrom(known: ImportedOrder, later: ImportedOrder): ImportedOrder {
  return { ...later, ...pick(known, ['email', 'name', 'address', 'note']) };
}

/**
 * The orders whose number is `search`. If there are none, the orders with every word of `search` in their number,
 * buyer or items, newest first.
 */
export function findImportedOrders(orders: readonly ImportedOrder[], search: string): ImportedOrder[] {
  const [wanted, matches] = [lettersAndDigits(search), wordMatcher(search)];
  const numbered = wanted ? orders.filter(({ number }) => lettersAndDigits(number) === wanted) : [];
  if (numbered.length > 0) return numbered;
  const byNumber = new Intl.Collator('en', { numeric: true });
  return orders
    .filter(({ number, name, email, lines }) =>
      matches([number, name, email, ...lines.flatMap((line) => [line.name, line.sku])]),
    )
    .sort((a, b) => b.day.localeCompare(a.day) || byNumber.compare(b.number, a.number));
}
