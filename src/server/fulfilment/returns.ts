import { describeItem } from '../../domain/catalogue/product.ts';
import type { Day } from '../../domain/dates.ts';
import type { AskedReturn, ReturnStep } from '../../domain/fulfilment/fulfilment.schema.ts';
import {
  approveReturn,
  declineReturn,
  receiveReturn,
  refundIdOf,
  requestReturn,
  requireWithinPolicy,
  returnIn,
  type ReturnRequest,
} from '../../domain/fulfilment/returns.ts';
import type { Attribution } from '../../domain/history.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { returnTermsOf } from '../../domain/orders/receipt.ts';
import { Refusal } from '../../domain/refusal.ts';
import { requireUnheld } from '../../domain/stock/holds.ts';
import { liveHolds } from '../../domain/stock/stock.ts';
import { productsIn, readProducts } from '../catalogue/products.ts';
import { readOrder, defaultShipBy } from '../orders/record.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import { amendOrder, queuedRefusal, requireRefundSent, type Safeguards } from './amend.ts';
import { replacementFor } from './exchange.ts';
import type { KeyedRequest } from '../../domain/idempotency.ts';
import { pick } from '../../domain/pick.ts';
import { keyedRequest } from '../platform/request-keys.ts';

type Asked = AskedReturn & { id: string };

/**
 * Records a return that a shopper requests from their order page. Refuses if it is outside the return policy.
 */
export async function askForReturn(shop: Shop, order: Order, { id, ...asked }: Asked): Promise<Order> {
  const prepare = await returnPreparer(shop, order, { id, ...asked });
  const act = { at: shop.now(), by: null };
  return amendOrder(
    shop,
    order.serial,
    (current) => {
      const request = prepare();
      requireWithinPolicy(current, request, shop.settings, shop.today());
      return requestReturn(current, request, act);
    },
    { request: keyedRequest(id, asked, act.at) },
  );
}

/** Creates a return on behalf of staff. It is approved at once, and the return policy is not checked. */
export async function startReturn(
  shop: Shop,
  serial: number,
  asked: Asked,
  act: Attribution,
  safeguards: Safeguards,
): Promise<Order> {
  const prepare = await returnPreparer(shop, await readOrder(shop, serial), asked);
  const start = (order: Order): Order =>
    approveReturn(requestReturn(order, prepare(), act), asked.id, '', act);
  return requireApproved(await amendOrder(shop, serial, start, safeguards), asked.id);
}

/** Approves, declines or receives a return. `version` is the order's version as the staff member saw it. */
export async function advanceReturn(
  shop: Shop,
  serial: number,
  id: string,
  { status, answer, sellable, refund, version = refund?.version }: ReturnStep,
  act: Attribution,
): Promise<Order> {
  const amend = (change: (order: Order) => Order, request?: KeyedRequest): Promise<Order> =>
    amendOrder(shop, serial, change, { request, version });
  if (status === 'approved')
    return requireApproved(await amend((order) => approveReturn(order, id, answer, act)), id);
  if (status === 'declined') return amend((order) => declineReturn(order, id, answer, act));

  const receiving = { sellable, refund: refund && pick(refund, ['withFee', 'withShipping', 'asCredit']) };
  const termsOf = (order: Order): { feePercent: number; shipBy: Day } => ({
    feePercent: returnTermsOf(order, shop.settings).restockingFeePercent,
    shipBy: defaultShipBy(shop),
  });
  // A return is received only once, so its own id serves as the idempotency key.
  const request = keyedRequest(`received ${id}`, receiving, act.at);
  const received = await amend((order) => receiveReturn(order, id, receiving, termsOf(order), act), request);
  return requireRefundSent(received, refundIdOf({ id }));
}

/**
 * Reads the catalogue and the stock, and returns a function that builds the `ReturnRequest`, or refuses if a
 * replacement is sold out. Callers run that function inside the order change, so a repeated API request, which skips
 * the change, is not refused for lack of stock.
 */
async function returnPreparer(
  shop: Shop,
  order: Order,
  { items, ...asked }: Asked,
): Promise<() => ReturnRequest> {
  const [products, stock] = await Promise.all([readProducts(shop, productsIn(order.lines)), readStock(shop)]);
  return () => {
    const wanted = items.map(({ sku, ...share }) => ({
      ...share,
      to: sku ? replacementFor(order.lines[share.line], sku, products) : null,
    }));
    if (linesFromShelf(order).length > 0) {
      const replacements = wanted.flatMap(({ to, quantity }) => (to ? { ...to, quantity } : []));
      requireUnheld(stock, withOpeningStock(shop, replacements), liveHolds(stock, shop.now()), shop.now());
    }
    return { ...asked, items: wanted };
  };
}

/**
 * Returns the order, or throws if the return's approval is still queued or failed for lack of replacement
 * stock.
 */
function requireApproved(order: Order, id: string): Order {
  const { status, items } = returnIn(order, id);
  if (status === 'approving') throw queuedRefusal('The approval');
  if (status !== 'requested') return order;
  const replacements = items.flatMap(({ to }) => (to ? describeItem(to) : [])).join(' and ');
  throw new Refusal(
    'not_enough_stock',
    `There is not enough of ${replacements} to set aside. Decline the return, or add stock first.`,
  );
}
