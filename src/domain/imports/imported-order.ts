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

/** A later export may say that an order has shipped or been refunded. It changes nothing about the buyer, who may have been erased. */
export function updatedFrom(known: ImportedOrder, later: ImportedOrder): ImportedOrder {
  return { ...later, ...pick(known, ['email', 'name', 'address', 'note']) };
}

/** The order whose number is `search` or else those that have its words in their buyer or items, newest first. */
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
