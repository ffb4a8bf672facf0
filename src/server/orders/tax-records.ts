import type { Order } from '../../domain/orders/order.stored.ts';
import { taxReversalsOf } from '../../domain/orders/tax-reversals.ts';
import { completeJob, scheduleFollowUp } from '../jobs/queue.ts';
import { stripeMode } from '../platform/config.ts';
import { idFor } from '../platform/ids.ts';
import { logIfFails } from '../platform/log.ts';
import type { TaxEntry } from '../platform/stripe-tax.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

/**
 * Records the order's sale and refunds in Stripe's tax reports, skipping those already recorded. The shop does
 * this itself because Stripe's automatic recording would spread each refund's tax over every line, and would miss
 * a sale that was not paid through Stripe.
 */
export async function recordTax(shop: Shop, order: Order): Promise<void> {
  if (!order.taxRecords || (order.payment.test && stripeMode(shop.config) === 'live')) return;
  const { calculationId } = order.taxRecords;
  const transactions = { ...order.taxRecords.transactions };

  async function record(entry: TaxEntry): Promise<void> {
    if (entry.reference in transactions) return;
    const made = { [entry.reference]: await shop.payments.recordTax(entry) };
    Object.assign(transactions, made);
    // The order's version stays as it is, so that no form that staff have open goes stale.
    await shop.store.update(
      documents.order(order.serial),
      (stored) =>
        stored && {
          ...stored,
          taxRecords: { calculationId, transactions: { ...made, ...stored.taxRecords?.transactions } },
        },
    );
  }

  const sale = `${order.number}-${idFor(order.payment.id).slice(0, 8)}`;
  await record({ reference: sale, calculationId });
  for (const { refundId, parts } of taxReversalsOf(order)) {
    const refund = `${sale}-${refundId}`;
    const reverses = transactions[parts ? sale : refund];
    if (reverses)
      await record(
        parts ? { reference: refund, reverses, parts } : { reference: `${refund}-failed`, reverses },
      );
  }
}

/**
 * Like `recordTax`, for a new order. It first queues a follow-up job, which tries again if the call to Stripe
 * fails.
 */
export async function recordTaxOfNewOrder(shop: Shop, order: Order): Promise<void> {
  if (!order.taxRecords) return;
  const job = await scheduleFollowUp(shop, 'order', order.serial);
  await logIfFails(
    'order.tax',
    recordTax(shop, order).then(() => completeJob(shop, job)),
  );
}
