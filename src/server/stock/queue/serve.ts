import { setTimeout as sleep } from 'node:timers/promises';
import { takeStep } from '../../../domain/checkout/steps.ts';
import type { Step, Ticket } from '../../../domain/checkout/ticket.stored.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { hasEverySaleSince } from '../../../domain/stock/selling.ts';
import type { Stock } from '../../../domain/stock/stock.stored.ts';
import { logIfFails } from '../../platform/log.ts';
import type { Shop } from '../../shop.ts';
import { documents, idsIn } from '../../storage/documents.ts';
import { readUnlessDamaged } from '../../storage/read-all.ts';

const TICKETS_PER_ROUND = 250;
/** Then a waiter takes over, so that no call runs for long. */
const MAX_ROUNDS = 12;
/** A crowd that found no lease would all write at once, so it is kept through a short lull. */
const IDLE_ROUNDS = 2;
const IDLE_MS = 100;
/** Longer than anyone waits. */
const TICKET_LIFE_MS = 20_000;

/** Null for one that has gone, or that cannot be read. */
type Tickets = [id: string, ticket: Ticket | null][];

/** Applies the tickets in order of arrival, a batch to a write, for as long as `holder` has the lease. */
export async function serveQueue(shop: Shop, holder: string): Promise<void> {
  const deletions = new Map<string, Promise<void>>();
  for (let round = 1, idle = 0, leads = true; leads; round++) {
    const listed = await idsIn(shop.store, documents.tickets);
    const waiting = listed.filter((id) => !deletions.has(id)).slice(0, TICKETS_PER_ROUND);
    idle = waiting.length > 0 ? 0 : idle + 1;
    if (idle > 0 && idle <= IDLE_ROUNDS) {
      await sleep(IDLE_MS);
      continue;
    }
    const tickets: Tickets = await Promise.all(
      waiting.map(async (id) => [id, await readUnlessDamaged(shop.store, documents.tickets(id))]),
    );
    const queue = await shop.store.updateWithResult(documents.stock, (stock) => {
      if (stock?.queue.lease?.holder !== holder) return { next: stock, result: null };
      const next = withBatch(stock, tickets, { listed, now: shop.now(), isLast: round >= MAX_ROUNDS });
      return { next, result: next.queue };
    });
    // Only after the write: a ticket that has gone tells its waiter that it has been decided.
    for (const id of queue?.decided.filter((each) => !deletions.has(each)) ?? [])
      deletions.set(id, logIfFails('stock.ticket', shop.store.delete(documents.tickets(id).key)));
    leads = queue?.lease?.holder === holder;
  }
  await Promise.all(deletions.values());
}

interface Round {
  listed: string[];
  now: number;
  isLast: boolean;
}

function withBatch(stock: Stock, tickets: Tickets, { listed, now, isLast }: Round): Stock {
  const { lease, decided: earlier } = stock.queue;
  const fresh = tickets.filter(([id]) => !earlier.includes(id));
  const live = fresh.filter(
    ([, ticket]) => ticket && ticket.filedAt > now - TICKET_LIFE_MS && hasEverySaleSince(stock, ticket.after),
  );
  const [asker, ...askersLeft] = live.filter(([, ticket]) => !ticket?.step).map(([id]) => id);
  const heir = asker ?? (isLast ? live.at(-1)?.[0] : undefined);

  const changed = live.reduce(
    (current, [id, ticket]) => (ticket?.step && id !== heir ? unlessRefused(current, ticket.step) : current),
    stock,
  );
  const decided = [
    ...earlier.filter((id) => listed.includes(id)),
    ...fresh.map(([id]) => id).filter((id) => !askersLeft.includes(id)),
  ];
  const kept = lease && tickets.length > 0 && !isLast ? { ...lease, round: lease.round + 1 } : null;
  return { ...changed, queue: { lease: heir ? { holder: heir, round: 0 } : kept, decided } };
}

/** Its waiter finds the reason for itself. */
function unlessRefused(stock: Stock, step: Step): Stock {
  try {
    return takeStep(stock, step);
  } catch (error) {
    if (error instanceof Refusal) return stock;
    throw error;
  }
}
