import { regionOf } from '../../domain/customers/address.ts';
import { requireNotReused, type KeyedRequest } from '../../domain/idempotency.ts';
import { formatMoney, type Cents } from '../../domain/money.ts';
import type { OrderDraft, StaffOrder } from '../../domain/orders/order-draft.stored.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { DEFAULT_DELIVERY } from '../../domain/pricing/delivery.ts';
import { Refusal } from '../../domain/refusal.ts';
import { sellWithoutHold, findSale, saleCause } from '../../domain/stock/selling.ts';
import { changeStockCancellingLapsedHolds } from '../checkout/lapsed-holds.ts';
import { addTax } from '../checkout/tax.ts';
import { createOrderOfStaffSale } from '../orders/create-order.ts';
import { paidDirectly, type DirectKind } from '../platform/direct-payments.ts';
import { newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { updatePreOrders } from '../stock/pre-orders.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { readStock } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';

export interface StaffSale
  extends
    Pick<OrderDraft, 'customer' | 'lines' | 'totals' | 'wholesale' | 'quoteSerial'>,
    Omit<StaffOrder['origin'], 'kind'> {
  /** Made from the API request's idempotency key, so that a retry has the same `saleId`. */
  saleId: string;
  /** How the order was paid for, outside Stripe: by transfer, in person, or not at all (free). */
  paidBy: DirectKind;
  taxExempt: boolean;
  /**
   * The total that staff were shown. If the total with tax differs, the sale is refused, and the refusal carries
   * the correct totals.
   */
  seenTotal?: Cents | undefined;
}

/**
 * Creates an order whose payment staff have confirmed themselves. A single write to the stock document takes
 * the units, assigns the order number, and stores the idempotency key and the order's draft. So a refusal
 * leaves nothing behind, and scheduled housekeeping can finish a call that is interrupted.
 */
export async function createStaffOrder(shop: Shop, request: KeyedRequest, sale: StaffSale): Promise<Order> {
  const { saleId, paidBy, by, handedOver, note, taxExempt, seenTotal, ...untaxed } = sale;
  const isRepeat = (await shop.store.read(documents.staffSale(saleId))) !== null;
  const goods = { ...untaxed, ...(!isRepeat && (await priceStaffSale(shop, sale))) };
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
    requests: [request],
  };

  const stock = isRepeat ? await readStock(shop) : await takeUnits(shop, saleId, staffOrder);
  const sold = findSale(stock, saleId);
  // An earlier try of this sale is kept in the stock document until its order is finished, and in the `staffSale`
  // document from then on.
  const first = sold?.staffOrder ?? (await shop.store.read(documents.staffSale(saleId))) ?? staffOrder;
  requireNotReused(first, request);

  // A placeholder for a sale that is no longer in the stock document. The order's real serial then comes from the
  // `staffSale` document.
  const forgotten = { checkoutId: saleId, orderSerial: 0, short: false, missing: [] };
  return createOrderOfStaffSale(shop, sold?.staffOrder ?? staffOrder, sold ?? forgotten, stock);
}

/** Adds any sales tax: for the buyer's address or, if the goods are handed over, for the shop's own. */
export async function priceStaffSale(
  shop: Shop,
  sale: Pick<StaffSale, 'lines' | 'totals' | 'customer' | 'taxExempt' | 'seenTotal'>,
): Promise<Pick<OrderDraft, 'totals' | 'taxRecords' | 'taxedIn'>> {
  if (!shop.settings.salesTax || sale.totals.total === 0) return { totals: sale.totals };
  const address = sale.customer?.address ?? (await shop.payments.taxAddress());
  const { totals, taxId } = await addTax(shop, sale, address, sale.taxExempt);
  if (sale.seenTotal !== undefined && sale.seenTotal !== totals.total)
    throw new Refusal(
      'total_changed',
      `With ${formatMoney(totals.tax)} of sales tax, the total is ${formatMoney(totals.total)}.`,
      { details: { totals } },
    );
  return { totals, taxedIn: regionOf(address), taxRecords: { calculationId: taxId, transactions: {} } };
}

/** Takes the sale's units off the shelf, unless an earlier try has, and returns the stock as it then is. */
async function takeUnits(shop: Shop, saleId: string, staffOrder: StaffOrder): Promise<Stock> {
  const wanted = withOpeningStock(shop, linesFromShelf(staffOrder.draft));
  const cause = saleCause(shop.settings.orderPrefix, { at: shop.now(), by: staffOrder.origin.by });
  await updatePreOrders(shop);
  return changeStockCancellingLapsedHolds(shop, (stock) => {
    const next = findSale(stock, saleId)
      ? stock
      : sellWithoutHold(stock, { saleId, staffOrder, wanted }, shop.now(), cause);
    return { next, result: next };
  });
}
