import { MINUTE } from '../../domain/dates.ts';
import { formatMoney } from '../../domain/money.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { queuedRefunds } from '../../domain/orders/repayments.ts';
import { Refusal } from '../../domain/refusal.ts';
import { announceOrder } from '../orders/announce.ts';
import { listOrders } from '../orders/order-index.ts';
import { readOrder, writeOrder } from '../orders/record.ts';
import type { Chore } from '../platform/chores.ts';
import { newId } from '../platform/ids.ts';
import { logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import type { Doc } from '../storage/format.ts';
import { readAll } from '../storage/read-all.ts';
import { sendRefunds } from './refunds.ts';
import { moveOrderStock } from './stock-moves.ts';

/**
 * Every change to a placed order comes through here. The order itself says what must follow (a refund to send,
 * stock to move, mail), and a marker written first lets housekeeping finish that if this call cannot.
 */
export async function amendOrder(
  shop: Shop,
  serial: number,
  change: (order: Order) => Order,
): Promise<Order> {
  // A refusal leaves no marker behind.
  change(await readOrder(shop, serial));
  return finishAmendment(shop, await beginAmendment(shop, serial, change));
}

export interface Amendment {
  changed: Order;
  marker: Doc<true>;
}

export async function beginAmendment(
  shop: Shop,
  serial: number,
  change: (order: Order) => Order,
): Promise<Amendment> {
  const marker = documents.orderWork(`${serial}-${shop.now()}-${newId()}`);
  await shop.store.update(marker, () => true as const);
  return { changed: await writeOrder(shop, serial, change), marker };
}

export async function finishAmendment(shop: Shop, { changed, marker }: Amendment): Promise<Order> {
  try {
    const { order, isDone } = await followThrough(shop, changed);
    if (isDone) await shop.store.delete(marker.key);
    return order;
  } catch (error) {
    // The change is made, so to answer that it failed would be untrue.
    logFailure('order.follow', error, { order: changed.serial });
    return readOrder(shop, changed.serial).catch(() => changed);
  }
}

/** Tells staff that what they asked for is stored and will be done, though it is not done yet. */
export function queued(what: string): Refusal {
  const message = `${what} is queued: it could not be completed just now, and the shop will keep trying. Do not make it again.`;
  return new Refusal('unavailable', message, { details: { queued: true }, retryAfterSeconds: 5 });
}

export async function amendmentChores(shop: Shop): Promise<Chore[]> {
  return (await idsIn(shop.store, documents.orderWork)).map((id) => async () => {
    const [serial = 0, madeAt = 0] = id.split('-').map(Number);
    const { isDone } = await followThrough(shop, await readOrder(shop, serial));
    // The call that made a fresh marker may not have written its change yet.
    if (isDone && shop.now() - madeAt > 2 * MINUTE) await shop.store.delete(documents.orderWork(id).key);
  });
}

async function followThrough(shop: Shop, changed: Order): Promise<{ order: Order; isDone: boolean }> {
  const order = await moveOrderStock(shop, await sendRefunds(shop, changed));
  return { order, isDone: await announceOrder(shop, order) };
}

/** The part of housekeeping's work on orders that moves stock, for those who cannot wait for it. */
export async function finishStockMoves(shop: Shop): Promise<void> {
  const serials = new Set((await idsIn(shop.store, documents.orderWork)).map((id) => Number.parseInt(id)));
  for (const order of await readAll(shop.store, [...serials].map(documents.order)))
    await listOrders(shop, [await moveOrderStock(shop, order)]);
}

/** Says so if the refund with that id is only queued. */
export function requireSent(order: Order, refundId: string): Order {
  const waiting = queuedRefunds(order).find(({ id }) => id === refundId);
  if (waiting) throw queued(`The refund of ${formatMoney(waiting.amount)}`);
  return order;
}
