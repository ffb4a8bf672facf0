import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { dealOf, withoutDeals } from '../../domain/checkout/deals.ts';
import type { OrderDraft } from '../../domain/orders/order-draft.stored.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { pick } from '../../domain/pick.ts';
import { findSale } from '../../domain/stock/selling.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { createOrder, type OrderOrigin } from '../orders/create-order.ts';
import { reportStrayPayment } from '../orders/stray-payments.ts';
import type { Payment } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { readStock, runStockStep } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { recordCardAndCheckLimits } from './limit-ledger.ts';

type SoldCheckout = Checkout & { sold: NonNullable<Checkout['sold']> };

/**
 * Creates the order for a paid payment that was just fetched from Stripe. The webhook, the success page and
 * scheduled housekeeping may all call this at once: each step is safe to repeat, and the next call completes
 * an interrupted one. Returns null if the payment is unpaid, is not this shop's, or matches no checkout. The
 * last case is reported to staff.
 */
export async function finalize(shop: Shop, payment: Payment): Promise<Order | null> {
  if (payment.state !== 'paid' || !payment.checkoutId) return null;
  const found = await shop.store.read(documents.checkout(payment.checkoutId));
  const { checkout, stock } = found ? await recordSale(shop, found, payment) : {};
  if (!stock || checkout?.paymentId !== payment.id) {
    await reportStrayPayment(shop, payment);
    return null;
  }

  const origin: OrderOrigin = checkout.entered
    ? { kind: 'staff', ...checkout.entered }
    : { kind: 'checkout', isCardShared: await recordCardAndCheckLimits(shop, checkout, payment) };
  const sale = { ...checkout.sold, checkoutId: checkout.id };
  return createOrder(shop, { draft: draftOf(checkout, payment), origin }, sale, stock);
}

/**
 * Takes the checkout's units out of stock, assigns an order number, and marks the checkout as sold. Safe to
 * repeat.
 */
async function recordSale(
  shop: Shop,
  checkout: Checkout,
  payment: Payment,
): Promise<{ checkout: SoldCheckout; stock: Stock }> {
  if (checkout.sold) return { checkout: { ...checkout, sold: checkout.sold }, stock: await readStock(shop) };

  const deal = dealOf(checkout, payment.dealId);
  const stock = await runStockStep(shop, {
    kind: 'sell',
    checkoutId: checkout.id,
    at: shop.now(),
    by: checkout.entered?.by ?? null,
    units: linesFromShelf(checkout).map(({ productId, sku, quantity }) => ({ productId, sku, quantity })),
    discount: deal.usesCode ? checkout.discount : null,
    orderPrefix: shop.settings.orderPrefix,
  });
  const sale = findSale(stock, checkout.id);
  if (!sale) throw new Error('A sale left no sold hold');
  const sold = pick(sale, ['orderSerial', 'short', 'missing']);

  // The stock document drops a finished sale after a while, so the checkout keeps the permanent record.
  const latest = await shop.store.update(documents.checkout(checkout.id), (stored) =>
    stored?.sold ? stored : { ...withoutDeals(stored ?? checkout), ...deal, sold, paymentId: payment.id },
  );
  return { checkout: { ...latest, sold }, stock };
}

function draftOf(checkout: Checkout, payment: Payment): OrderDraft {
  return {
    ...pick(checkout, ['browserId', 'customer', 'delivery', 'lines', 'totals', 'wholesale', 'quoteSerial']),
    discountCode: (checkout.usesCode && checkout.discount?.code) || null,
    payment: { ...pick(payment, ['id', 'kind', 'test', 'card']), amount: payment.received },
  };
}
