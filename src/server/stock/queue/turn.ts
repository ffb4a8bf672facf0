import { setTimeout as sleep } from 'node:timers/promises';
import type { Step } from '../../../domain/checkout/ticket.stored.ts';
import { isSame } from '../../../domain/same.ts';
import type { Stock } from '../../../domain/stock/stock.stored.ts';
import { NO_STOCK } from '../../../domain/stock/stock.ts';
import { newId } from '../../platform/ids.ts';
import { attempt } from '../../platform/log.ts';
import type { Shop } from '../../shop.ts';
import { documents } from '../../storage/documents.ts';
import { busy, type Changed } from '../../storage/store.ts';
import { serveQueue } from './serve.ts';

// In a quiet shop a change is one read and one write. Whoever loses a write tries to take the lease with the next, and
// then serves the queue. Anyone who loses again, or finds a lease, files a ticket and waits.

const PAUSE_MS = 100;
/** The ticket is small and the stock is not, so it is the ticket that is watched. */
const POLLS_PER_LOOK = 4;
/** A lease that has not moved in so many looks has lost its holder. No clock has a say in this. */
const STALE_AFTER_LOOKS = 3;
const MOST_LOOKS = 14;

export type StockChanger<Result> = (stock: Stock) => Changed<Stock, Result>;

/** What the queue needs in order to make a change for its caller. Without it, the caller is handed the lease. */
export interface AsData {
  step: Step;
  arrivedAt: number;
}

interface Waiter {
  id: string;
  ticket: string | null;
  /** Its ticket has been deleted, and so nobody will ever apply it. */
  isDecided: boolean;
  stale: Stock['queue']['lease'];
}

type Look<Result> = { verdict: Verdict<Result>; leads: boolean } | { verdict: null; stock: Stock };
type Verdict<Result> = { result: Result } | { refusal: unknown };

export async function takeTurn<Result>(
  shop: Shop,
  change: StockChanger<Result>,
  asData?: AsData,
): Promise<Result> {
  const arrivedAt = asData?.arrivedAt ?? shop.now();
  const waiter: Waiter = { id: newId().slice(0, 10), ticket: null, isDecided: false, stale: null };
  const leases: Stock['queue']['lease'][] = [];

  while (leases.length < MOST_LOOKS) {
    const look = await shop.store.updateWithResult(
      documents.stock,
      (stored, lost) => lookAt(stored, lost, change, waiter),
      { givesWay: false },
    );
    if (look.verdict) {
      if (look.leads) shop.defer('stock.queue', serveQueue(shop, waiter.id));
      if ('refusal' in look.verdict) throw look.verdict.refusal;
      return look.verdict.result;
    }

    const { lease } = look.stock.queue;
    leases.push(lease);
    waiter.stale = isSame(lease, leases.at(-STALE_AFTER_LOOKS)) ? lease : null;
    if (!waiter.ticket || waiter.isDecided) {
      const ticket = { step: asData?.step ?? null, filedAt: shop.now(), after: look.stock.lastOrderSerial };
      waiter.ticket = `${String(Math.floor(arrivedAt)).padStart(15, '0')}-${newId().slice(0, 8)}`;
      await shop.store.update(documents.tickets(waiter.ticket), () => ticket);
    }
    waiter.isDecided = await isTaken(shop, waiter.ticket);
  }
  if (waiter.ticket) await attempt('stock.ticket', shop.store.delete(documents.tickets(waiter.ticket).key));
  throw busy();
}

/** Waits a while for the ticket to go. */
async function isTaken(shop: Shop, ticket: string): Promise<boolean> {
  for (let poll = 0; poll < POLLS_PER_LOOK; poll++) {
    await sleep(PAUSE_MS);
    if (!(await shop.store.read(documents.tickets(ticket)))) return true;
  }
  return false;
}

function lookAt<Result>(
  stored: Stock | null,
  lost: number,
  change: StockChanger<Result>,
  { id, ticket, isDecided, stale }: Waiter,
): Changed<Stock | null, Look<Result>> {
  const stock = stored ?? NO_STOCK;
  const { lease, decided } = stock.queue;
  const { next, verdict } = tryOut(change, stock);
  const isHanded = lease !== null && lease.holder === ticket;
  const isQueued = ticket !== null && !isDecided && !decided.includes(ticket);
  // A refusal must wait until its ticket can no longer be applied, or units could be held for someone who was told no.
  const isFinal = next === stock && !('refusal' in verdict && isQueued);
  if (isFinal && !isHanded) return { next: stored, result: { verdict, leads: false } };

  const isFree = lease === null || isSame(lease, stale);
  if (!isHanded && !(isFree && lost < (ticket ? 1 : 2)))
    return { next: stored, result: { verdict: null, stock } };
  if (!ticket && lost === 0) return { next, result: { verdict, leads: false } };
  const queue = { lease: { holder: id, round: 0 }, decided: isQueued ? [...decided, ticket] : decided };
  return { next: { ...next, queue }, result: { verdict, leads: true } };
}

function tryOut<Result>(
  change: StockChanger<Result>,
  stock: Stock,
): { next: Stock; verdict: Verdict<Result> } {
  try {
    const { next, result } = change(stock);
    return { next, verdict: { result } };
  } catch (refusal) {
    return { next: stock, verdict: { refusal } };
  }
}
