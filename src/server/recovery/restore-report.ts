// Says in a few sentences what a restore changes. The same words serve its preview and its outcome.
import { countOf } from '../../domain/words.ts';
import { documents } from '../storage/documents.ts';
import { nameOf } from '../storage/roles.ts';
import type { Action } from './compare.ts';

const NAMED = 5;

export interface Tally {
  add(action: Action, key: string): void;
  /** For each action, how many documents it applies to, and the keys of the first few. */
  actions: Map<Action, { count: number; keys: string[] }>;
  hasStaffList: boolean;
  /** The names of the products that are rolled back to the backup. */
  products: string[];
  /** How many variants have their stock count rolled back. */
  counts: number;
}

export function newTally(): Tally {
  const tally: Tally = {
    actions: new Map(),
    hasStaffList: false,
    products: [],
    counts: 0,
    add(action, key) {
      const { count, keys } = tally.actions.get(action) ?? { count: 0, keys: [] };
      tally.actions.set(action, { count: count + 1, keys: [...keys, key].slice(0, NAMED) });
      tally.hasStaffList ||= key === documents.staff.key;
    },
  };
  return tally;
}

/** Empty if nothing changes. */
export function describeRestore({
  actions,
  products,
  counts,
  hasStaffList,
  isStockLost,
}: Tally & { isStockLost: boolean }): string[] {
  const named = (action: Action, sentence: (names: string) => string): string[] => {
    const found = actions.get(action);
    return found ? [sentence(listOf(found.keys.map(nameOf), found.count))] : [];
  };
  return [
    isStockLost ? 'The stock: rebuilt from the backup, its history and the orders since.' : [],
    named('put-back', (names) => `Put back: ${names}.`),
    named('make-room', (names) => `Given new numbers, since the backup uses theirs: ${names}.`),
    named(
      'discard',
      (names) =>
        `Started afresh, since the backup has no copy: ${names}. A card order comes back from Stripe.`,
    ),
    named('leave', (names) => `Left alone, since a newer version of the shop stored them: ${names}.`),
    named('go-back', (names) => `Changed back: ${names}.`),
    products.length > 0
      ? `Products changed back, or hidden if newer: ${listOf(products.slice(0, NAMED), products.length)}.`
      : [],
    counts > 0
      ? `Counts, deliveries and write-offs undone: ${countOf(counts, 'variant')}. Sales and returns stand.`
      : [],
    hasStaffList ? 'Everybody is signed out.' : [],
  ].flat();
}

function listOf(names: readonly string[], count: number): string {
  return [...names, ...(count > names.length ? [`and ${count - names.length} more`] : [])].join(', ');
}
