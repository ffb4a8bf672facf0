import { pick } from '../pick.ts';
import { wordMatcher } from '../words.ts';
import type { CustomerRow } from './customer-record.stored.ts';

export const CUSTOMER_SORTS = ['last-order', 'spent', 'orders'] as const;
export type CustomerSort = (typeof CUSTOMER_SORTS)[number];

const FIELDS = ['id', 'name', 'email', 'orders', 'spent', 'lastOrderOn', 'tags'] as const;

export type ListedCustomer = Pick<CustomerRow, (typeof FIELDS)[number]>;

const SORTED_BY: Record<CustomerSort, (row: CustomerRow) => number | string> = {
  'last-order': ({ lastOrderOn }) => lastOrderOn ?? '',
  spent: ({ spent }) => spent,
  orders: ({ orders }) => orders,
};

/** The customers who have each word of `search` in their name, e-mail or tags, with the latest or highest first. */
export function findCustomers(
  rows: readonly CustomerRow[],
  search: string,
  sort: CustomerSort,
): ListedCustomer[] {
  const matches = wordMatcher(search);
  const keyOf = SORTED_BY[sort];
  return rows
    .filter(({ email, name, tags }) => email !== '' && matches([name, email, ...tags]))
    .sort((a, b) => compare(keyOf(b), keyOf(a)) || compare(a.email, b.email))
    .map(listedCustomerOf);
}

export function listedCustomerOf(row: CustomerRow): ListedCustomer {
  return pick(row, FIELDS);
}

function compare<T>(a: T, b: T): number {
  return Number(a > b) - Number(a < b);
}
