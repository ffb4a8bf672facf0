import { setTimeout as sleep } from 'node:timers/promises';
import type { StockStep } from '../../../domain/checkout/ticket.stored.ts';
import { isSame } from '../../../domain/same.ts';
import type { Stock } from '../../../domain/stock/stock.stored.ts';
import { NO_STOCK } from '../../../domain/stock/stock.ts';
import { newId } from '../../platform/ids.ts';
import { logIfFails } from '../../platform/log.ts';
import type { Shop } from '../../shop.ts';
import { documents } from '../../storage/documents.ts';
import { busyRefusal } from '../../storage/refusals.ts';
import type { Changed } from '../../storage/store.ts';
import { nextMove, queueLedBy, type Caller, type Effect, type Lease } from './next-move.ts';
import { serveQueue } from './serve.ts';

// Every change to the stock document goes through here. In a quiet shop a change is one read and one write.
// Under contention, one caller takes a lease (a write lock) and applies everybody's changes in batches. The
// others each store a ticket, a small document that is their place in the queue, and then read the stock until it
// shows their outcome.

const POLL_MS = 300;
/**
 * Extra wait before the first poll. A new ticket waits for the batch under way and then for its own batch, which
 * usually takes at least POLL_MS plus this long.
 */
const FIRST_WAIT_MS = 500;
/**
 * The stock's `queue.decided` lists a handled ticket only for a while, and a caller could miss it. So once in this
 * many polls, the caller also checks whether its ticket has been deleted.
 */
const POLLS_PER_TICKET_READ = 4;
/** A lease that is unchanged in this many reads of the stock counts as abandoned. No clocks are compared. */
const ABANDONED_AFTER_READS = 7;
/** After this many reads of the stock, about eight seconds, the caller gives up and answers "busy". */
const MAX_READS = 21;

export type StockChanger<Result> = (stock: Stock) => Changed<Stock, Result>;

/**
 * A change described as data, so that the lease's holder can apply it for the caller. A caller whose change
 * is not data is handed the lease instead.
 */
export interface QueuedStep {
  step: StockStep;
  /** Tickets are applied in the order of this time. */
  arrivedAt: number;
}

type Outcome<Result> = { result: Result } | { error: unknown };

type Turn<Result> =
  | { kind: 'done'; outcome: Outcome<Result>; isLeader: boolean }
  | { kind: 'wait'; stock: Stock };

/** Applies `change` to the stock, waiting in the queue if there is contention, and returns its result. */
export async function updateStockInTurn<Result>(
  shop: Shop,
  change: StockChanger<Result>,
  queued?: QueuedStep,
): Promise<Result> {
  const arrivedAt = queued?.arrivedAt ?? shop.now();
  const caller: Caller = {
    id: newId().slice(0, 10),
    ticket: null,
    isTicketGone: false,
    abandonedLease: null,
  };
  const leasesSeen: Lease[] = [];

  while (leasesSeen.length < MAX_READS) {
    const turn = await shop.store.updateWithResult(
      documents.stock,
      (stored, lostWrites) => tryTurn(stored, lostWrites, change, caller),
      { backsOffOnConflict: false },
    );
    if (turn.kind === 'done') {
      if (turn.isLeader) shop.defer('stock.queue', serveQueue(shop, caller.id));
      if ('error' in turn.outcome) throw turn.outcome.error;
      return turn.outcome.result;
    }

    const { queue, lastOrderSerial } = turn.stock;
    leasesSeen.push(queue.lease);
    caller.abandonedLease = isSame(queue.lease, leasesSeen.at(-ABANDONED_AFTER_READS)) ? queue.lease : null;
    if (!caller.ticket || caller.isTicketGone || queue.decided.includes(caller.ticket)) {
      const ticket = { step: queued?.step ?? null, filedAt: shop.now(), after: lastOrderSerial };
      caller.ticket = `${String(Math.floor(arrivedAt)).padStart(15, '0')}-${newId().slice(0, 8)}`;
      caller.isTicketGone = false;
      await shop.store.create(documents.tickets(caller.ticket), ticket);
      // A caller without a `queued` step is waiting to be handed the lease. It skips this wait, because the queue
      // stalls from the handover until that caller notices.
      if (queued) await sleep(FIRST_WAIT_MS);
    }
    await sleep(POLL_MS);
    if (leasesSeen.length % POLLS_PER_TICKET_READ === 0)
      caller.isTicketGone = !(await shop.store.read(documents.tickets(caller.ticket)));
  }
  if (caller.ticket)
    await logIfFails('stock.ticket', shop.store.delete(documents.tickets(caller.ticket).key));
  throw busyRefusal();
}

/** Works out what to write, if anything, given the stock as it was just read. */
function tryTurn<Result>(
  stored: Stock | null,
  lostWrites: number,
  change: StockChanger<Result>,
  caller: Caller,
): Changed<Stock | null, Turn<Result>> {
  const stock = stored ?? NO_STOCK;
  const { changed, effect, outcome } = preview(change, stock);
  const done = { kind: 'done', outcome, isLeader: false } as const;

  switch (nextMove(stock, caller, effect, lostWrites)) {
    case 'answer':
      return { next: stored, result: done };
    case 'write':
      return { next: changed, result: done };
    case 'write-and-lead':
      return { next: { ...changed, queue: queueLedBy(stock, caller) }, result: { ...done, isLeader: true } };
    case 'wait':
      return { next: stored, result: { kind: 'wait', stock } };
  }
}

function preview<Result>(
  change: StockChanger<Result>,
  stock: Stock,
): { changed: Stock; effect: Effect; outcome: Outcome<Result> } {
  try {
    const { next, result } = change(stock);
    return { changed: next, effect: next === stock ? 'changes-nothing' : 'changes', outcome: { result } };
  } catch (error) {
    return { changed: stock, effect: 'is-refused', outcome: { error } };
  }
}
