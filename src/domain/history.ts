import type { HistoryEvent } from './history.stored.ts';

/** When something was done, and who did it. */
export type Attribution = Omit<HistoryEvent, 'text'>;

/** The record with one more line in its history. */
export function withHistoryEntry<T extends { history: HistoryEvent[] }>(
  record: T,
  { at, by }: Attribution,
  text: string,
): T {
  return { ...record, history: [...record.history, { at, by, text }] };
}

/** Who a history names for what was decided at Stripe, or by a bank. */
export const STRIPE = 'Stripe';
