import type { HistoryEvent } from './history.stored.ts';

/** When something was done, and who did it. */
export type Attribution = Omit<HistoryEvent, 'text'>;

/** A copy of the record (an order, a quote or a product) with one more entry in its history. */
export function withHistoryEntry<T extends { history: HistoryEvent[] }>(
  record: T,
  { at, by }: Attribution,
  text: string,
): T {
  return { ...record, history: [...record.history, { at, by, text }] };
}

/** The `by` of a history entry for something that was decided at Stripe or by a bank. */
export const STRIPE = 'Stripe';
