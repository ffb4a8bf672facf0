// Compares Stripe's recent payments, refunds and disputes with the shop's orders, and adds what the shop lacks.
import { DAY, MINUTE } from '../../domain/dates.ts';
import { formatMoney } from '../../domain/money.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import { holdOf } from '../../domain/stock/stock.ts';
import { adminPaths } from '../../domain/staff/admin-paths.ts';
import { finalize } from '../checkout/finalize.ts';
import { syncOrderWithStripe } from '../fulfilment/stripe-sync.ts';
import { undoTestSpending } from '../fulfilment/test-orders.ts';
import { mailOwner } from '../mail/owner.ts';
import { settleGiftCards } from '../orders/gift-cards.ts';
import { inBatches } from '../platform/batches.ts';
import { idFor } from '../platform/ids.ts';
import { logFailure } from '../platform/log.ts';
import type { Payment } from '../platform/payments.ts';
import { catchUpWithPublishedSite } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { isDamaged } from '../storage/format.ts';
import { updateHealth } from '../storage/health-record.ts';
import { recoverFromLedgers } from './gift-card-ledgers.ts';
import { catchUpStock } from './restore-stock.ts';

/** How far back to look in a shop's first reconciliation, or after restoring a backup that has no recorded time. */
const FIRST_LOOK_BACK = 30 * DAY;
/** A payment is created a little before it is paid, so each run overlaps the one before. */
const OVERLAP = DAY;
const AT_ONCE = 4;
/** How long the shop's own requests and Stripe's webhook may take to record a payment or a refund. */
const TIME_TO_RECORD = 5 * MINUTE;

/** The daily reconciliation. */
export async function reconcileRecent(shop: Shop): Promise<void> {
  const { reconciledAt, startedAt } = await updateHealth(shop);
  const beganAt = shop.now();
  // `retireTestOrders` also does this when the shop switches to live Stripe keys, but only if a test order is still
  // open.
  await undoTestSpending(shop);
  // A shop that has sold nothing may be about to have a backup restored. The backup's orders are more complete than
  // orders rebuilt from Stripe, so in that case look no further back than the shop's own start.
  const hasSold = (await readStock(shop)).lastChange > 0;
  await reconcile(shop, reconciledAt ?? (hasSold ? beganAt - FIRST_LOOK_BACK : startedAt + OVERLAP), false);
  await updateHealth(shop, () => ({ reconciledAt: beganAt, reconciliationDueSince: null }));
}

/** The reconciliation after a restore. It opens checkout, if the restore left it closed. */
export async function reconcileSinceBackup(shop: Shop, takenAt: number): Promise<void> {
  await reconcile(shop, takenAt || shop.now() - FIRST_LOOK_BACK, true);
  await catchUpWithPublishedSite(shop);
}

/**
 * If a restore has copied its documents and only waits for reconciliation, runs that. Returns whether checkout is
 * then open.
 */
export async function finishRestore(shop: Shop): Promise<boolean> {
  const { restoring } = await readStock(shop);
  if (restoring?.isCopied) await reconcileSinceBackup(shop, restoring.takenAt);
  return !restoring || restoring.isCopied;
}

async function reconcile(shop: Shop, from: number, isAfterRestore: boolean): Promise<void> {
  const report: string[] = [];
  try {
    await addWhatIsMissing(shop, from, isAfterRestore, report);
  } finally {
    await tellOwner(shop, report);
  }
}

/** Adds a sentence to `report` for each thing that it puts right. */
async function addWhatIsMissing(
  shop: Shop,
  from: number,
  isAfterRestore: boolean,
  report: string[],
): Promise<void> {
  const { restoring } = await readStock(shop);
  if (restoring && !restoring.isCopied) throw new Error('A restore has not finished');
  if (!shop.config.stripe) return catchUpStock(shop, { reopens: true });
  const since = Math.min(from, restoring?.takenAt || from) - OVERLAP;
  const payments = (await shop.payments.listSince(since)).filter(({ checkoutId }) => checkoutId).reverse();

  /**
   * Runs `work` for each item. An item that hits a damaged document is logged and skipped, so that the others still
   * run. The owner is told of damaged documents separately.
   */
  async function forEach<T>(items: readonly T[], work: (item: T) => Promise<unknown>): Promise<void> {
    await inBatches(
      items,
      (item) =>
        work(item).catch((error: unknown) => {
          if (!isDamaged(error)) throw error;
          logFailure('reconcile', error);
        }),
      AT_ONCE,
    );
  }

  // A restored stock document gives out no order numbers until it knows every number that is taken. So payments
  // whose order has no number yet are set aside, and tried again once `catchUpStock` has reopened checkout.
  const waiting: Payment[] = [];
  await forEach(
    payments.filter(({ state }) => state === 'paid'),
    (payment) =>
      ensureOrder(shop, payment, report).catch((error: unknown) => {
        if (!(error instanceof Refusal && error.code === 'restoring')) throw error;
        waiting.push(payment);
      }),
  );
  if (restoring) await catchUpStock(shop, { reopens: true });
  await forEach(waiting, (payment) => ensureOrder(shop, payment, report));

  // Settle gift card payments in a second pass, since an order that spent a card may have been rebuilt before the
  // order that bought the card.
  await forEach(
    payments.filter(({ state, record }) => state === 'paid' && record?.copy?.totals.giftCards),
    async (payment) => {
      const order = await ensureOrder(shop, payment, report);
      if (order) await settleGiftCards(shop, order);
    },
  );

  // Cancel the open payments whose stock reservation (hold) was lost. They could otherwise still be paid, for units
  // that are on sale again.
  const stock = await readStock(shop);
  await forEach(
    payments.filter(({ state, checkoutId }) => state === 'open' && !holdOf(stock, checkoutId ?? '')),
    async ({ id, checkoutId, record }) => {
      const isOurs =
        record?.copy?.site === shop.siteUrl || (await shop.store.read(documents.checkout(checkoutId ?? '')));
      const payment = isOurs ? await shop.payments.cancel(id) : null;
      if (payment?.state === 'paid') await ensureOrder(shop, payment, report);
    },
  );

  await forEach(await shop.payments.listRefundedOrDisputedSince(since), async (id) => {
    const payment = await shop.payments.get(id);
    const order = payment?.checkoutId ? await ensureOrder(shop, payment, report) : null;
    if (!order) return;
    // When refunds are being recovered after a loss, send no e-mail: the shopper was told of them when they were
    // made.
    const isQuiet = isAfterRestore || restoring !== undefined || order.flags.includes('recovered');
    const { refunds } = await syncOrderWithStripe(shop, order, { isQuiet });
    for (const { amount, at } of refunds.slice(order.refunds.length))
      if (isQuiet || isOverdue(shop, at))
        report.push(`${order.number}: a refund of ${formatMoney(amount)} was missing, and is now recorded.`);
  });
  if (isAfterRestore || restoring) report.push(...(await recoverFromLedgers(shop, since)));
}

/** Returns a paid payment's order, making it if it is missing. Null for a payment that can have none. */
async function ensureOrder(shop: Shop, payment: Payment, report: string[]): Promise<Order | null> {
  const { store } = shop;
  const labelled = payment.record?.order?.serial;
  const serial =
    labelled ?? (await store.read(documents.checkout(payment.checkoutId ?? '')))?.sold?.orderSerial;
  const known = serial ? await store.read(documents.order(serial)) : null;
  const order = known?.payment.id === payment.id ? known : await finalize(shop, payment);
  if (!order) return null;
  const wasMissed = !labelled && isOverdue(shop, payment.paidAt ?? 0);
  if (order !== known && (order.flags.includes('recovered') || wasMissed))
    report.push(
      `${order.number}: a payment of ${formatMoney(order.payment.amount)} had no order, and now has this one.`,
    );
  if (order.serial !== labelled) await shop.payments.label(order);
  return order;
}

/**
 * Whether a payment or refund should have been recorded by now. A more recent one was probably about to be recorded
 * anyway, so it is not reported to the owner.
 */
function isOverdue(shop: Shop, happenedAt: number): boolean {
  return shop.now() - happenedAt >= TIME_TO_RECORD;
}

async function tellOwner(shop: Shop, report: readonly string[]): Promise<void> {
  if (report.length === 0) return;
  const text = report.toSorted().join('\n');
  await mailOwner(shop, `reconciled-${idFor(text)}`, 'Records that were missing are back from Stripe', [
    { paragraph: text },
    { link: 'See the orders', href: shop.siteUrl + adminPaths.orders },
  ]);
}
