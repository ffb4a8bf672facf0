import { once } from 'node:events';
import { bagExpiryChores } from '../bag/expiry.ts';
import { fileEdits } from '../catalogue/edits.ts';
import { removeOldCheckouts } from '../checkout/expiry.ts';
import { sweepCheckouts } from '../checkout/sweep.ts';
import { mailDrops } from '../drops/mail.ts';
import { amendmentChores } from '../fulfilment/amend.ts';
import { outboxChores } from '../mail/outbox.ts';
import { bookingChores } from '../orders/order-index.ts';
import { doChores, type Chore } from '../platform/chores.ts';
import { attempt } from '../platform/log.ts';
import { publishIfDue } from '../publishing/publishing.ts';
import { learnRecentFees } from '../reports/fees.ts';
import type { Shop } from '../shop.ts';
import { waitlistChores } from '../stock/back-in-stock.ts';
import { fileStockChanges } from '../stock/history.ts';

export const WIND_DOWN_MS = 20_000;
export const STOP_MS = 27_000;

/** When to start nothing more, and when to return whatever is still going on. Netlify allows 30 s. */
interface Deadlines {
  windDown: AbortSignal;
  stop: AbortSignal;
}

/** Finishes what requests left undone. It is safe to run twice or to be cut off: the next run takes up the rest. */
export async function keepHouse(
  shop: Shop,
  { windDown, stop }: Deadlines = {
    windDown: AbortSignal.timeout(WIND_DOWN_MS),
    stop: AbortSignal.timeout(STOP_MS),
  },
): Promise<void> {
  const workThrough = (event: string, chores: Promise<Chore[]>): Promise<void> =>
    attempt(
      event,
      chores.then((list) => doChores(event, list, windDown)),
    );

  // Side by side, so that a backlog or an outage in one holds up no other.
  const work = Promise.all([
    attempt('housekeeping.checkouts', sweepCheckouts(shop, windDown)),
    attempt('housekeeping.old-checkouts', removeOldCheckouts(shop, windDown)),
    attempt('housekeeping.edits', fileEdits(shop, windDown)),
    attempt('housekeeping.publish', publishIfDue(shop)),
    workThrough('housekeeping.orders', amendmentChores(shop)),
    workThrough('housekeeping.books', bookingChores(shop)),
    attempt('housekeeping.fees', learnRecentFees(shop, windDown)),
    attempt('housekeeping.stock-history', fileStockChanges(shop, windDown)),
    // A drop's mail gets only the time that the outbox leaves.
    workThrough('housekeeping.mail', outboxChores(shop)).then(() =>
      attempt('housekeeping.drops', mailDrops(shop, windDown)),
    ),
    workThrough('housekeeping.waitlist', waitlistChores(shop)),
    workThrough('housekeeping.bags', bagExpiryChores(shop)),
  ]);
  await Promise.race([work, once(stop, 'abort')]);
}
