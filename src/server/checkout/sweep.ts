import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { unfinishedSales } from '../../domain/stock/selling.ts';
import type { Hold, SoldHold } from '../../domain/stock/stock.stored.ts';
import { hasLapsed } from '../../domain/stock/stock.ts';
import { createOrderOfStaffSale } from '../orders/create-order.ts';
import { runTasks } from '../platform/tasks.ts';
import type { Shop } from '../shop.ts';
import { readStock, releaseCheckouts } from '../stock/stock.ts';
import { cancelPayment } from './cancel.ts';
import { finalize } from './finalize.ts';
import { readCheckout } from './purchase.ts';

/**
 * Finishes half-created orders, cancels checkouts whose hold has expired, and creates the orders of payments
 * whose webhook never arrived.
 */
export async function sweepCheckouts(shop: Shop, signal: AbortSignal): Promise<void> {
  const stock = await readStock(shop);
  const cancelled: string[] = [];

  async function finishSale(sale: SoldHold): Promise<void> {
    if (sale.staffOrder) await createOrderOfStaffSale(shop, sale.staffOrder, sale, stock);
    else await finalizeIfPaid(shop, await readCheckout(shop, sale.checkoutId));
  }

  async function settleHold(hold: Hold): Promise<void> {
    const { checkoutId } = hold;
    const checkout = await readCheckout(shop, checkoutId);
    if (checkout && !hasLapsed(hold, shop.now()) && !checkout.cancelled)
      return finalizeIfPaid(shop, checkout);
    if ((await cancelPayment(shop, checkoutId)) === 'cancelled') cancelled.push(checkoutId);
  }

  // Paid sales go first, in case time runs out. The holds are already sorted oldest first.
  const tasks = [
    ...unfinishedSales(stock).map((sale) => () => finishSale(sale)),
    ...stock.holds.map((hold) => () => settleHold(hold)),
  ];
  await runTasks('housekeeping.checkout', tasks, signal);
  await releaseCheckouts(shop, cancelled);
}

async function finalizeIfPaid(shop: Shop, checkout: Checkout | null): Promise<void> {
  const payment = checkout?.paymentId ? await shop.payments.get(checkout.paymentId) : null;
  if (payment) await finalize(shop, payment);
}
