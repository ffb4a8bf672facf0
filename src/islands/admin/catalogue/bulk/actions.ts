import { countOf } from '../../../../domain/words.ts';

/** What staff can do to a selection of products. In `submit` and `done`, # stands for a count, such as "3 products". */
export const ACTIONS = [
  { kind: 'sale', label: 'Put on Sale', submit: 'Put # on sale', done: 'Put # on sale' },
  { kind: 'end-sale', label: 'End Sale', submit: 'Take # off sale', done: 'Took # off sale' },
  { kind: 'price', label: 'Re-price', submit: 'Re-price #', done: 'Re-priced #' },
  { kind: 'collection', label: 'Add to Collection', submit: 'Add # to a collection', done: 'Added #' },
  { kind: 'hide', label: 'Hide', submit: 'Hide #', done: 'Hid #' },
  { kind: 'show', label: 'Show', submit: 'Show #', done: 'Made # visible' },
  { kind: 'feature', label: 'Feature', submit: 'Feature #', done: 'Featured #' },
  { kind: 'unfeature', label: 'Unfeature', submit: 'Stop featuring #', done: 'Stopped featuring #' },
] as const;

export type BulkAction = (typeof ACTIONS)[number];

export function withCount(words: string, products: number): string {
  return words.replace('#', countOf(products, 'product'));
}
