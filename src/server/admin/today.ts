import type { Day } from '../../domain/dates.ts';
import type { Problem } from '../../domain/health/health.stored.ts';
import { sum } from '../../domain/money.ts';
import { countsOf, hasOpenOrders } from '../../domain/orders/list/order-index.ts';
import type { Role } from '../../domain/staff/staff.stored.ts';
import { isRunningOut } from '../../domain/stock/shelf-counts.ts';
import { checkHealth } from '../health/check.ts';
import { readUnsentMail } from '../mail/unsent.ts';
import { readSummaries } from '../orders/order-index.ts';
import { readStrayPayments } from '../orders/stray-payments.ts';
import type { Shop } from '../shop.ts';
import { readStorefront } from '../stock/storefront.ts';
import { supplyOf, type Supply } from '../stock/supply.ts';
import { countWaiting } from '../stock/waitlist.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { UnreadableDocument } from '../storage/format.ts';
import { countFailedEvents } from '../webhook/events.ts';
import { readQuoteList } from '../wholesale/quote-index.ts';

const SIZES_SHOWN = 12;

/**
 * The counts of waiting work on the admin's Today screen. A count is 0 if the staff member's role is not allowed
 * to see that kind of work.
 */
export interface Today {
  day: Day;
  /** What is wrong with the shop itself. */
  problems: Pick<Problem, 'code' | 'detail'>[];
  toShip: number;
  overdue: number;
  /** The number of flagged or disputed orders, plus payments that have no order. */
  attention: number;
  /** The number of return requests that staff have not answered yet. */
  returns: number;
  quotes: number;
  messages: number;
  unsentMail: number;
  /** The number of events that could not be delivered to the owner's webhook. */
  failedEvents: number;
  /** How many variants of the listed products are running out, and the most urgent few. */
  lowSizes: { count: number; first: Supply[] };
}

export async function readToday(shop: Shop, role: Role): Promise<Today> {
  const isOwner = role === 'owner';
  const servesCustomers = role !== 'packer';
  const [problems, summaries, low, strays, quotes, messages, unsent, failedEvents] = await Promise.all([
    checkHealth(shop, 'quick'),
    readSummaries(shop, hasOpenOrders),
    // The Today screen must load even if the stock document is unreadable, because that screen reports the problem
    // to staff.
    readLowSizes(shop).catch((error: unknown) => {
      if (error instanceof UnreadableDocument) return [];
      throw error;
    }),
    isOwner ? readStrayPayments(shop) : [],
    isOwner ? readQuoteList(shop) : [],
    servesCustomers ? idsIn(shop.store, documents.unhandled) : [],
    isOwner ? readUnsentMail(shop) : [],
    isOwner ? countFailedEvents(shop) : 0,
  ]);
  const day = shop.today();
  const { open, overdue, attention } = countsOf(summaries, day);
  return {
    day,
    problems: problems.map(({ code, detail }) => ({
      code,
      detail: isOwner ? detail : 'Please tell an owner.',
    })),
    toShip: open,
    overdue,
    attention: servesCustomers ? attention + strays.length : 0,
    returns: servesCustomers ? sum(summaries.map(({ books: figures }) => figures?.counts.requested ?? 0)) : 0,
    quotes: quotes.filter(({ status }) => status === 'requested').length,
    messages: messages.length,
    unsentMail: unsent.length,
    failedEvents,
    lowSizes: { count: low.length, first: low.slice(0, SIZES_SHOWN) },
  };
}

/** The variants that are running out, sorted by longest waitlist and then by fewest units left. */
async function readLowSizes(shop: Shop): Promise<Supply[]> {
  const [{ products, stock }, waiting] = await Promise.all([readStorefront(shop), countWaiting(shop)]);
  return supplyOf(products, stock, waiting.forSku)
    .filter(({ left }) => isRunningOut({ shelf: left }))
    .sort((a, b) => b.waiting - a.waiting || a.left - b.left);
}
