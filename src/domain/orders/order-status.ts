import type { Status } from './order.stored.ts';

/** An order's legal moves. Shipped to Shipped corrects the tracking number. Only a refund leads to the last two. */
const MOVES: Record<Status, readonly Status[]> = {
  Processing: ['Shipped', 'Cancelled', 'Refunded'],
  Shipped: ['Shipped', 'Delivered', 'Refunded'],
  Delivered: ['Refunded'],
  Cancelled: [],
  Refunded: [],
};

export function canMove(from: Status, to: Status): boolean {
  return MOVES[from].includes(to);
}
