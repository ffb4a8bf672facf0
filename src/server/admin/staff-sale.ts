import { applyOnce, findRepeat, type KeyedRequest } from '../../domain/idempotency.ts';
import type { OrderDraft, StaffOrder } from '../../domain/orders/order-draft.stored.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { DEFAULT_DELIVERY } from '../../domain/pricing/delivery.ts';
import { notAllowed } from '../../domain/refusal.ts';
import { sellWithoutHold, soldHoldOf, soldIn } from '../../domain/stock/selling.ts';
import { changeStockCancellingLapsedHolds } from '../checkout/lapsed-holds.ts';
import { createOrder } from '../orders/create-order.ts';
import { readOrder } from '../orders/record.ts';
import { paidDirectly, type DirectKind } from '../platform/direct-payments.ts';
import { idFor, newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { withOpeningStock } from '../stock/storefront.ts';

export interface StaffSale
  extends
    Pick<OrderDraft, 'customer' | 'lines' | 'totals' | 'wholesale' | 'quoteSerial'>,
    Omit<StaffOrder['origin'], 'kind'> {
  /** How the order was paid for, outside Stripe: by transfer, in person, or not at all (free). */
  paidBy: DirectKind;
}

/**
 * Creates an order whose payment staff have confirmed themselves. A single write to the stock document takes
 * the units, assigns the order number, and stores the idempotency key and the order's draft. So a refusal
 * leaves nothing behind, and scheduled housekeeping can finish a call that is interrupted.
 */
export async function createStaffOrder(shop: Shop, request: KeyedRequest, sale: StaffSale): Promise<Order> {
  const { paidBy, by, handedOver, note, ...goods } = sale;
  const saleId = idFor(`staff sale ${request.key}`);
  const amount = goods.totals.total;
  const payment = {
    id: paidDirectly(paidBy, saleId, amount).id,
    kind: paidBy,
    amount,
    test: false,
    card: null,
  };
  const staffOrder: StaffOrder = {
    // A random browser id: no browser lists this order until the buyer looks it up by e-mail.
    draft: { ...goods, payment, browserId: newId(), delivery: DEFAULT_DELIVERY, discountCode: null },
    origin: { kind: 'staff', by, handedOver, note },
  };
  const wanted = withOpeningStock(shop, linesFromShelf(goods));
  const cause = soldIn(shop.settings.orderPrefix, { at: shop.now(), by });

  const stock = await changeStockCancellingLapsedHolds(shop, (current) => {
    const sell = (): typeof current =>
      sellWithoutHold(current, { saleId, staffOrder, wanted }, shop.now(), cause);
    const next = applyOnce(current, request, sell, { result: current.lastOrderSerial + 1 });
    return { next, result: next };
  });

  const sold = soldHoldOf(stock, saleId);
  if (sold?.staffOrder) return createOrder(shop, sold.staffOrder, sold, stock);
  // No draft is waiting, so an earlier try of this request has already created the order.
  const order = await readOrder(shop, sold?.orderSerial ?? Number(findRepeat(stock, request)?.result));
  return order.payment.id === payment.id
    ? order
    : notAllowed('This order was already made. Look in the list of orders before you make another.');
}
