import { isSame } from '../../../domain/same.ts';
import type { Stock } from '../../../domain/stock/stock.stored.ts';

export type Lease = Stock['queue']['lease'];

/**
 * A request that wants to change the stock. Under contention, one caller holds a lease and applies the
 * changes of the others, who each store a ticket in the queue and wait.
 */
export interface Caller {
  /** The id under which the caller would hold the lease. */
  id: string;
  /** The id of the caller's ticket in the queue. Null until the caller has had to wait. */
  ticket: string | null;
  /** The ticket has been deleted, so nobody will apply it any more. */
  isTicketGone: boolean;
  /** A lease that the caller has seen unchanged for so long that its holder must have died. */
  abandonedLease: Lease;
}

/** What the caller's change would do to the stock as it is now. */
export type Effect = 'changes' | 'changes-nothing' | 'is-refused';

export type Move =
  /** Answer without writing. */
  | 'answer'
  /** Write the change. */
  | 'write'
  /** Write the change, take the lease in the same write, and then apply the waiting tickets. */
  | 'write-and-lead'
  /** Keep a ticket in the queue, and look again later. */
  | 'wait';

/**
 * Decides what a caller does after reading the stock. `lostWrites` counts the caller's writes that conflicted
 * with another writer since the caller last waited.
 */
export function nextMove({ queue }: Stock, caller: Caller, effect: Effect, lostWrites: number): Move {
  const wasHandedLease = queue.lease !== null && queue.lease.holder === caller.ticket;
  if (wasHandedLease) return 'write-and-lead';

  if (effect === 'changes-nothing') return 'answer';
  // A refused caller may answer only once its ticket can no longer be applied. Otherwise the lease's holder
  // could later reserve units for a shopper who was told that there were none.
  if (effect === 'is-refused' && !isTicketPending(queue, caller)) return 'answer';

  const isLeaseFree = queue.lease === null || isSame(queue.lease, caller.abandonedLease);
  if (!isLeaseFree) return 'wait';
  if (caller.ticket) return lostWrites === 0 ? 'write-and-lead' : 'wait';
  // A conflict shows that there is contention. The caller tries once to take the lease, and otherwise waits.
  if (lostWrites === 0) return 'write';
  return lostWrites === 1 ? 'write-and-lead' : 'wait';
}

/**
 * The queue's state once the caller takes the lease. The caller has made its own change, so its ticket is
 * added to `decided`, the list of tickets that must not be applied again.
 */
export function queueLedBy({ queue }: Stock, caller: Caller): Stock['queue'] {
  const own = caller.ticket && isTicketPending(queue, caller) ? [caller.ticket] : [];
  return { lease: { holder: caller.id, round: 0 }, decided: [...queue.decided, ...own] };
}

function isTicketPending({ decided }: Stock['queue'], { ticket, isTicketGone }: Caller): boolean {
  return ticket !== null && !isTicketGone && !decided.includes(ticket);
}
