import { detailsOf, draftOf, settledBy } from '../../domain/checkout/attempts.ts';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { pick } from '../../domain/pick.ts';
import { findSale } from '../../domain/stock/selling.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { noteCardSale } from '../health/signals.ts';
import { createOrder, preloadForOrder, type OrderOrigin } from '../orders/create-order.ts';
import { listedVersionOf } from '../orders/order-index.ts';
import { isRush } from '../orders/rush.ts';
import { reportStrayPayment } from '../orders/stray-payments.ts';
import { stripeMode } from '../platform/config.ts';
import type { Payment } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';
import { readStock, runStockStep } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { completeFromStripe } from './from-stripe.ts';
import { recordCardAndCheckLimits, recordPurchase } from './limit-ledger.ts';

/**
 * How long the webhook waits under heavy load, to let the shopper's success page create the order first. Nearly
 * every page manages that in this time, which is well within Stripe's timeout for a webhook.
 */
const PAGE_HEAD_START_MS = 3000;

type SoldCheckout = Checkout & { sold: NonNullable<Checkout['sold']> };

/**
 * Creates the order for a paid payment that was just fetched from Stripe. The webhook, the success page and
 * scheduled housekeeping may all call this at once: each step is safe to repeat, and the next call completes
 * an interrupted one. Returns null if the payment is unpaid or is not this shop's. Also returns null, and
 * reports the payment to staff, if its checkout is missing or was paid by another payment.
 */
export async function finalize(shop: Shop, payment: Payment): Promise<Order | null> {
  if (payment.state !== 'paid' || !payment.checkoutId) return null;
  return finalizeOrReport(shop, await readForSale(shop, payment.checkoutId), payment);
}

/**
 * Like `finalize`, for Stripe's webhook. The shopper's success page is usually creating the same order at that
 * moment, and under heavy load (`isRush`) doing it twice would double the queue of writes to the stock document.
 * So under heavy load this waits first, and does nothing if the page has stored the order meanwhile. Scheduled
 * housekeeping completes whatever the page leaves undone.
 */
export async function finalizeAnnounced(shop: Shop, payment: Payment): Promise<void> {
  if (payment.state !== 'paid' || !payment.checkoutId) return;
  const checkoutDoc = documents.checkout(payment.checkoutId);
  if (isRush(await readStock(shop))) {
    await shop.sleep(PAGE_HEAD_START_MS);
    const sold = (await shop.store.read(checkoutDoc))?.sold;
    const order = sold && (await shop.store.read(documents.order(sold.orderSerial)));
    if (order?.payment.id !== payment.id) await finalize(shop, payment);
  } else {
    // No need for `readForSale`: the sale reuses the stock document that `readStock` has just read.
    await finalizeOrReport(shop, await shop.store.read(checkoutDoc), payment);
  }
}

async function finalizeOrReport(
  shop: Shop,
  stored: Checkout | null,
  payment: Payment,
): Promise<Order | null> {
  const checkout = await completeFromStripe(shop, stored, payment);
  return checkout ? finalizeCheckout(shop, checkout, payment) : reportAsStray(shop, payment);
}

/** Reads a checkout and, in the same round trip, the stock that selling it will change. */
export async function readForSale({ store }: Shop, checkoutId: string): Promise<Checkout | null> {
  const [checkout] = await Promise.all([
    store.read(documents.checkout(checkoutId)),
    store.preload(documents.stock),
  ]);
  return checkout;
}

/** Like `finalize`, for a caller that has read the paid payment's checkout. */
export async function finalizeCheckout(
  shop: Shop,
  found: Checkout,
  payment: Payment,
  { isShopperWaiting = false } = {},
): Promise<Order | null> {
  const details = draftOf(found, payment.attemptId);
  // Stripe has no part in an order that gift cards pay for in full, so it cannot say that the order is a test.
  const isByGiftCards = payment.kind === 'free' && details.totals.giftCards !== undefined;
  const test = isByGiftCards ? stripeMode(shop.config) === 'test' : payment.test;
  const taxId = isByGiftCards ? found.taxId : payment.taxId;
  const draft = {
    ...details,
    payment: { ...pick(payment, ['id', 'kind', 'card']), test, amount: payment.received },
    ...(taxId && { taxRecords: { calculationId: taxId, transactions: {} } }),
  };
  const [{ checkout, stock }, isCardShared, recovery] = await Promise.all([
    recordSale(shop, found, payment),
    recordCardAndCheckLimits(shop, found, payment),
    recoveryOf(shop, found, payment),
    !found.sold && preloadForOrder(shop, draft),
  ]);
  if (checkout.paymentId !== payment.id) return reportAsStray(shop, payment);

  const origin: OrderOrigin = checkout.entered
    ? { kind: 'staff', ...checkout.entered }
    : { kind: 'checkout', isCardShared, paidAt: payment.paidAt };
  // Record the purchase in the ledger behind per-customer limits. A checkout that has a limited product is
  // skipped, because it was recorded there before it could be paid.
  if (!found.sold && !found.limits) shop.defer('checkout.ledger', recordPurchase(shop, checkout));
  const sale = { ...checkout.sold, checkoutId: checkout.id };
  return createOrder(shop, { draft, origin: recovery ?? origin }, sale, stock, { isShopperWaiting });
}

/**
 * The 'recovery' origin, if Stripe's record shows that an order was created for this payment but that order is
 * missing from storage. Otherwise null.
 */
async function recoveryOf(shop: Shop, { sold }: Checkout, { record }: Payment): Promise<OrderOrigin | null> {
  if (!record?.order || !sold || (await shop.store.read(documents.order(sold.orderSerial)))) return null;
  const version = (await listedVersionOf(shop, sold.orderSerial)) + 1;
  return { kind: 'recovery', token: record.order.token, placedAt: record.createdAt, version };
}

async function reportAsStray(shop: Shop, payment: Payment): Promise<null> {
  await reportStrayPayment(shop, payment);
  return null;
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
  const { sold, stock } = checkout.sold
    ? { sold: checkout.sold, stock: await readStock(shop) }
    : await sellUnits(shop, checkout, payment);
  // The stock document drops a finished sale after a while, so the checkout keeps the permanent record.
  const settled = checkout.sold ? checkout : { ...settledBy(checkout, payment.attemptId, payment.id), sold };
  const latest = await shop.store.update(documents.checkout(checkout.id), (stored) =>
    stored?.sold ? stored : settled,
  );
  return { checkout: { ...latest, sold: latest.sold ?? sold }, stock };
}

async function sellUnits(
  shop: Shop,
  checkout: Checkout,
  payment: Payment,
): Promise<{ sold: SoldCheckout['sold']; stock: Stock }> {
  const stock = await runStockStep(shop, {
    kind: 'sell',
    checkoutId: checkout.id,
    at: shop.now(),
    by: checkout.entered?.by ?? null,
    units: linesFromShelf(checkout).map(({ productId, sku, quantity }) => ({ productId, sku, quantity })),
    discount: detailsOf(checkout, payment.attemptId).usesCode ? checkout.discount : null,
    orderPrefix: shop.settings.orderPrefix,
  });
  const sale = findSale(stock, checkout.id);
  if (!sale) throw new Error('A sale left no sold hold');
  if (payment.kind === 'card') noteCardSale(shop);
  return { sold: pick(sale, ['orderSerial', 'short', 'missing']), stock };
}
