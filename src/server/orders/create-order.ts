import { takePaidUnits } from '../../domain/bag/bag.ts';
import { latestOf } from '../../domain/dates.ts';
import { addShipment } from '../../domain/fulfilment/shipping.ts';
import { STRIPE, withHistoryEntry } from '../../domain/history.ts';
import { FIRST_CONFIRMATION } from '../../domain/orders/queued-mail.ts';
import { pick } from '../../domain/pick.ts';
import type { OrderDraft, StaffOrder } from '../../domain/orders/order-draft.stored.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { amountDue } from '../../domain/pricing/amount-due.ts';
import { isGiftCardsOnly } from '../../domain/pricing/gift-card-line.ts';
import { isPaymentOnly, preOrderDay } from '../../domain/pricing/line.ts';
import { unfinishedSales, type Sale } from '../../domain/stock/selling.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { customerIdOf } from '../customers/records.ts';
import { idFor, newId } from '../platform/ids.ts';
import { logIfFails } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { runStockStep } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { settleGiftCards } from './gift-cards.ts';
import { indexForCustomer, indexForStaff } from './index-and-mail.ts';
import { indexInGroups } from './index-in-groups.ts';
import { storeWithUniqueNumber } from './order-numbers.ts';
import { moveQueuedMailToOutbox } from './queued-mail.ts';
import { orderNumber, defaultShipBy } from './record.ts';
import { isRush } from './rush.ts';
import { recordTaxOfNewOrder } from './tax-records.ts';

/** Where an order comes from. */
export type OrderOrigin =
  /**
   * `isCardShared` is true if this order, with the earlier orders paid by the same credit or debit card, buys more
   * of a product than one customer may. That suggests one buyer using several names.
   */
  | { kind: 'checkout'; isCardShared: boolean; paidAt: number | undefined }
  | StaffOrder['origin']
  /** The order was lost, and is rebuilt from Stripe. Its buyer has had their confirmation. */
  | ({ kind: 'recovery' } & Pick<Order, 'token' | 'placedAt' | 'version'>);

export interface OrderToCreate {
  draft: OrderDraft;
  origin: OrderOrigin;
}

/**
 * Creates an order, whatever its origin: stores it, queues its e-mails and indexes it. The caller
 * has already taken the units out of stock, and passes the resulting `sale` and `stock`. Safe to repeat and
 * to run concurrently. The stock document lists the sale as unfinished until the last step, so scheduled
 * housekeeping completes an interrupted call.
 */
export async function createOrder(
  shop: Shop,
  newOrder: OrderToCreate,
  sale: Sale,
  stock: Stock,
  { isShopperWaiting = false } = {},
): Promise<Order> {
  const stored = await storeWithUniqueNumber(shop, sale, (numbered) => orderFor(shop, newOrder, numbered));
  const order = await settleGiftCards(shop, stored, sale.checkoutId);
  // The shopper's next page shows their bag and their orders, so update both before returning.
  const [isIndexedForCustomer] = await Promise.all([
    indexForCustomer(shop, order),
    newOrder.origin.kind === 'checkout' && takeFromBag(shop, newOrder.draft, sale),
  ]);

  // Skip the remaining steps if an earlier call completed them. The list of unfinished sales alone cannot
  // tell, because it is empty if the stock document was lost. So also check that the order has no e-mails
  // queued.
  const isFinished =
    !unfinishedSales(stock).some(({ checkoutId }) => checkoutId === sale.checkoutId) &&
    order.queuedMail.length === 0 &&
    !order.flags.includes('recovered') &&
    order.serial === sale.orderSerial;
  if (isFinished) return order;

  async function finish(): Promise<void> {
    // Write the order's number on its Stripe payment. If that fails, recovery/reconcile.ts does it later.
    if (order.payment.kind === 'card') shop.defer('order.label', shop.payments.label(order));
    await Promise.all([moveQueuedMailToOutbox(shop, order), recordTaxOfNewOrder(shop, order)]);
    if (isRush(stock)) await indexInGroups(shop, order);
    if (!(await indexForStaff(shop, order)) || !isIndexedForCustomer) return;
    await logIfFails(
      'order.finish',
      runStockStep(shop, { kind: 'finish', checkoutId: sale.checkoutId, at: shop.now() }),
    );
  }

  // Every sale writes to the same order index and stock document. When many sales happen at once (`isRush`) those
  // writes are slow, so `finish` runs after the response. It also does if a shopper is waiting for the response.
  if (isRush(stock) || isShopperWaiting) shop.defer('order.finish', finish());
  else await finish();
  return order;
}

/** Reads ahead the documents that `createOrder` updates before it returns. */
export function preloadForOrder(shop: Shop, { browserId, customer }: OrderDraft): Promise<void> {
  const record = customer ? [documents.customer(customerIdOf(customer.email))] : [];
  return shop.store.preload(documents.bag(browserId), documents.account(browserId), ...record);
}

/**
 * Creates the order for a sale that staff entered. The order's serial number is first saved in a document of
 * its own, so that the sale keeps its number even if the stock document is lost.
 */
export async function createOrderOfStaffSale(
  shop: Shop,
  staffOrder: StaffOrder,
  sale: Sale,
  stock: Stock,
): Promise<Order> {
  const record = { orderSerial: sale.orderSerial, requests: staffOrder.requests };
  const { orderSerial } = await shop.store.create(documents.staffSale(sale.checkoutId), record);
  return createOrder(shop, staffOrder, { ...sale, orderSerial }, stock);
}

async function takeFromBag(
  shop: Shop,
  { browserId, lines }: OrderDraft,
  { checkoutId }: Sale,
): Promise<void> {
  await shop.store.update(documents.bag(browserId), (bag) => bag && takePaidUnits(bag, checkoutId, lines));
}

function orderFor(shop: Shop, { draft, origin }: OrderToCreate, sale: Sale): Order {
  const staff = origin.kind === 'staff' ? origin : null;
  const blank: Order = {
    ...draft,
    serial: sale.orderSerial,
    number: orderNumber(shop, sale.orderSerial),
    version: 1,
    token: newId(),
    // Stripe's reports go by the time of the charge, which the shop may have heard of late.
    placedAt: (origin.kind === 'checkout' && origin.paidAt) || shop.now(),
    placedBy: staff?.by ?? null,
    shipBy: latestOf(draft.wholesale?.shipBy ?? defaultShipBy(shop), preOrderDay(draft.lines)),
    returnTerms: pick(shop.settings.returns, ['days', 'restockingFeePercent']),
    status: isGiftCardsOnly(draft.lines) ? 'Delivered' : 'Processing',
    readyAt: null,
    customerIds: draft.customer ? [customerIdOf(draft.customer.email)] : [],
    emailCorrected: false,
    erased: null,
    flags: flagsFor({ draft, origin }, sale),
    shipments: [],
    returns: [],
    cancellations: [],
    givenUp: [],
    restocks: [],
    refunds: [],
    missing: sale.missing.flatMap((quantity, line) => (quantity > 0 ? { line, quantity } : [])),
    dispute: null,
    exchange: null,
    exchanged: [],
    note: staff?.note ?? '',
    noteBy: staff?.note ? staff.by : null,
    history: [],
    queuedMail: [],
    requests: [],
  };
  if (origin.kind === 'recovery') {
    const recovered = { ...blank, ...pick(origin, ['token', 'placedAt', 'version']) };
    return withHistoryEntry(recovered, { at: shop.now(), by: STRIPE }, "Rebuilt from Stripe's copy");
  }
  const hasNothingToShip = staff?.handedOver || (isPaymentOnly(draft) && blank.status === 'Processing');
  const order = hasNothingToShip
    ? addShipment(blank, { tracking: null }, { at: blank.placedAt, by: blank.placedBy })
    : blank;

  // E-mail the shop about a new order, except one that staff entered as paid in person or free.
  const shouldEmailShop = !staff || draft.payment.kind === 'transfer';
  const toShop = shouldEmailShop ? [{ id: 'shop', kind: 'new_order' } as const] : [];
  return {
    ...order,
    queuedMail: [...toShop, { id: FIRST_CONFIRMATION + idFor(order.token), kind: 'confirmation' }],
  };
}

function flagsFor({ draft, origin }: OrderToCreate, sale: Sale): Order['flags'] {
  const isHandedOver = origin.kind === 'staff' && origin.handedOver;
  const flags: Order['flags'] = [];
  if (!draft.customer && !isHandedOver) flags.push('no_address');
  if (draft.payment.amount !== amountDue(draft.totals)) flags.push('wrong_amount');
  if (sale.short) flags.push('short_of_stock');
  if (origin.kind === 'checkout' && origin.isCardShared) flags.push('shared_card');
  if (origin.kind === 'recovery') flags.push('recovered');
  return flags;
}
