import { setTimeout as sleep } from 'node:timers/promises';
import { applyStockStep } from '../../../domain/checkout/steps.ts';
import type { StockStep, Ticket } from '../../../domain/checkout/ticket.stored.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { hasEverySaleSince } from '../../../domain/stock/selling.ts';
import type { Stock } from '../../../domain/stock/stock.stored.ts';
import { logIfFails } from '../../platform/log.ts';
import type { Shop } from '../../shop.ts';
import { documents, idsIn } from '../../storage/documents.ts';
import { readUnlessDamaged } from '../../storage/read-all.ts';
import type { Lease } from './next-move.ts';

// The work of the request that holds the lease (the write lock) on the stock document. Other requests each
// store a ticket and wait. A ticket either carries a step (a change described as data) for the holder to
// apply, or asks for the lease. A ticket is "decided" once the holder has applied it, skipped it or handed it
// the lease.

const TICKETS_PER_ROUND = 500;
/** After this many rounds the lease passes to a waiting caller, so that no request runs for long. */
const MAX_ROUNDS = 12;
/**
 * Handing the lease over stalls the queue. So while at least this many tickets wait, the holder keeps the lease and
 * serves them, for up to ROUNDS_FOR_A_CROWD rounds.
 */
const CROWD = 20;
const ROUNDS_FOR_A_CROWD = 3;
/** The lease is kept through this many empty rounds, since without it new callers would all write at once. */
const IDLE_ROUNDS = 2;
const IDLE_MS = 100;
/** A ticket older than this is not applied, because no caller waits that long. */
const TICKET_LIFE_MS = 20_000;

interface QueueEntry {
  id: string;
  /** The ticket, or null if it has been deleted or is damaged. */
  ticket: Ticket | null;
}

interface Batch {
  /** The tickets of this round, in order of arrival. */
  entries: QueueEntry[];
  /** The ids of all the tickets that were in storage when the round began. */
  listedIds: string[];
  isLastRound: boolean;
}

/** Applies the waiting tickets in order of arrival, one batch per write, while `holder` has the lease. */
export async function serveQueue(shop: Shop, holder: string): Promise<void> {
  const deletions = new Map<string, Promise<void>>();
  const isNotDeleted = (id: string): boolean => !deletions.has(id);
  let emptyRounds = 0;

  for (let round = 1; ; round++) {
    const listedIds = await idsIn(shop.store, documents.tickets);
    const waitingIds = listedIds.filter(isNotDeleted).slice(0, TICKETS_PER_ROUND);
    emptyRounds = waitingIds.length > 0 ? 0 : emptyRounds + 1;
    const shouldWaitForTickets = emptyRounds > 0 && emptyRounds <= IDLE_ROUNDS;
    if (shouldWaitForTickets) {
      await sleep(IDLE_MS);
      continue;
    }

    const entries = await readTickets(shop, waitingIds);
    const queue = await writeBatch(shop, holder, { entries, listedIds, isLastRound: round >= MAX_ROUNDS });
    if (!queue) break;
    // Delete only after the write: a waiting caller takes its ticket's deletion to mean that it was decided.
    for (const id of queue.decided.filter((each) => listedIds.includes(each) && isNotDeleted(each)))
      deletions.set(id, logIfFails('stock.ticket', shop.store.delete(documents.tickets(id).key)));
    if (queue.lease?.holder !== holder) break;
  }
  await Promise.all(deletions.values());
}

function readTickets({ store }: Shop, ids: string[]): Promise<QueueEntry[]> {
  return Promise.all(
    ids.map(async (id) => ({ id, ticket: await readUnlessDamaged(store, documents.tickets(id)) })),
  );
}

/** Applies a batch in one write and returns the queue's new state, or null if `holder` has lost the lease. */
function writeBatch(shop: Shop, holder: string, batch: Batch): Promise<Stock['queue'] | null> {
  return shop.store.updateWithResult(documents.stock, (stock) => {
    if (stock?.queue.lease?.holder !== holder) return { next: stock, result: null };
    const next = withBatch(stock, batch, shop.now());
    return { next, result: next.queue };
  });
}

/** The stock with the batch's steps applied, its tickets listed as decided, and the lease updated. */
function withBatch(stock: Stock, batch: Batch, now: number): Stock {
  const { lease, decided: decidedEarlier } = stock.queue;
  const undecided = batch.entries.filter(({ id }) => !decidedEarlier.includes(id));
  const valid = undecided.filter(({ ticket }) => isStillValid(ticket, stock, now));

  // The first caller that asks for the lease gets it, unless the holder keeps it to serve a long queue (see CROWD).
  // The other callers that ask for it stay in the queue.
  const askingForLease = valid.filter(({ ticket }) => !ticket?.step);
  const keepsLease = valid.length >= CROWD && (lease?.round ?? 0) < ROUNDS_FOR_A_CROWD && !batch.isLastRound;
  const nextInLine = askingForLease[0] ?? (batch.isLastRound ? valid.at(-1) : undefined);
  const nextHolder = keepsLease ? undefined : nextInLine;
  const stillWaiting = askingForLease.filter((entry) => entry !== nextHolder);

  // The next holder makes its own change, so its step is not applied here.
  const steps = valid.filter((entry) => entry !== nextHolder).flatMap(({ ticket }) => ticket?.step ?? []);
  const changed = steps.reduce(applyUnlessRefused, stock);

  // While the queue is busy, the latest tickets stay in `decided` even after they are deleted from storage, so that
  // their callers can learn the outcome from the stock document alone.
  const lately = new Set(batch.entries.length > 0 ? decidedEarlier.slice(-TICKETS_PER_ROUND) : []);
  const decided = [
    ...decidedEarlier.filter((id) => batch.listedIds.includes(id) || lately.has(id)),
    ...undecided.filter((entry) => !stillWaiting.includes(entry)).map(({ id }) => id),
  ];
  return { ...changed, queue: { lease: leaseAfter(batch, lease, nextHolder), decided } };
}

/**
 * Whether a ticket may still be acted on: it is readable and recent, and the stock still lists every sale
 * made since the ticket was stored, so that applying it cannot repeat a sale.
 */
function isStillValid(ticket: Ticket | null, stock: Stock, now: number): boolean {
  return ticket !== null && ticket.filedAt > now - TICKET_LIFE_MS && hasEverySaleSince(stock, ticket.after);
}

/** Hands over, releases or renews the lease. A rising `round` shows waiters that the holder is alive. */
function leaseAfter(
  { entries, isLastRound }: Batch,
  lease: Lease,
  nextHolder: QueueEntry | undefined,
): Lease {
  if (nextHolder) return { holder: nextHolder.id, round: 0 };
  const isFinished = entries.length === 0 || isLastRound;
  if (!lease || isFinished) return null;
  return { ...lease, round: lease.round + 1 };
}

/** Applies a step, or skips it if it is refused. The waiting caller retries the step and gets the refusal. */
function applyUnlessRefused(stock: Stock, step: StockStep): Stock {
  try {
    return applyStockStep(stock, step);
  } catch (error) {
    if (error instanceof Refusal) return stock;
    throw error;
  }
}
