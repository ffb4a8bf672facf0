// Restores the stock document. One that is intact is never replaced. A lost one starts from the backup's copy, and
// catches up with the stock history and the orders. While `stock.restoring` is set, checkout is closed.
import { variantsBySku } from '../catalogue/products.ts';
import type { Attribution } from '../../domain/history.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import {
  deductOrders,
  netChangesByStaff,
  reopen,
  replayHistory,
  stockFromCopy,
  undoChangesByStaff,
  type Restoring,
} from '../../domain/stock/restoring.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { NO_STOCK } from '../../domain/stock/stock.ts';
import { readOrders } from '../orders/record.ts';
import type { Shop } from '../shop.ts';
import { copyStockChanges, readChangesAfter } from '../stock/history.ts';
import { changeStock, readStock } from '../stock/stock.ts';
import { updateText } from '../storage/blobs.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { decode, encode } from '../storage/format.ts';
import { inspect } from '../storage/inspect.ts';
import { markAsCreated } from '../storage/lost-documents.ts';
import type { Backup } from './backups.ts';

const { key } = documents.stock;

export function stockIn({ stock }: Backup): Stock {
  return stock && inspect(key, stock.text).state !== 'damaged'
    ? decode(documents.stock, stock.text).data
    : NO_STOCK;
}

/**
 * Works out what has been lost: nothing, the stock, or everything. If an interrupted restore has already recorded a
 * loss, returns that, since the documents that it put back would hide the loss.
 */
export async function findLoss({ blobs }: Shop, copy: Stock, goesBack: boolean): Promise<Restoring['lost']> {
  const text = (await blobs.get(key))?.text;
  const { state } = inspect(key, text);
  // If a newer version of the shop wrote the stock and this is a repair (not `goesBack`), `decode` throws. That
  // stops the repair on purpose, before it can replace the stock.
  const live =
    text && (state === 'sound' || (state === 'newer' && !goesBack))
      ? decode(documents.stock, text).data
      : null;
  if (live?.restoring && live.restoring.lost !== 'nothing') return live.restoring.lost;
  const isBehind = !live || live.lastOrderSerial < copy.lastOrderSerial || live.lastChange < copy.lastChange;
  if (!isBehind) return 'nothing';
  const hadOrders = copy.lastOrderSerial > NO_STOCK.lastOrderSerial;
  const surviving = await blobs.list(
    hadOrders ? documents.order(copy.lastOrderSerial).key : documents.order.prefix,
  );
  return surviving.length > 0 ? 'stock' : 'everything';
}

export async function closeCheckout(shop: Shop, copy: Stock, restoring: Restoring): Promise<void> {
  if (restoring.lost === 'nothing') return changeStock(shop, (stock) => ({ ...stock, restoring }));
  await updateText(shop.blobs, key, (text) => {
    const live = inspect(key, text);
    const stock = live.state === 'sound' ? documents.stock.schema.parse(live.data) : null;
    // If an earlier try has already stored the backup's stock, keep it, since it may have been brought up to date.
    const data =
      stock?.restoring && stock.restoring.lost !== 'nothing'
        ? { ...stock, restoring }
        : stockFromCopy(copy, restoring);
    return encode(documents.stock, {
      revision: live.state === 'sound' ? live.revision + 1 : 1,
      writes: [],
      data,
    });
  });
  await markAsCreated(shop.blobs, key);
}

/** Brings a stock that came from a backup up to date. With `reopens`, checkout then opens. Safe to repeat. */
export async function catchUpStock(shop: Shop, { reopens = false } = {}): Promise<void> {
  const found = await readStock(shop);
  if (!found.restoring || found.restoring.lost === 'nothing') return;
  const history = await readChangesAfter(shop, 0, found);
  const orders = await readOrdersAfter(shop, found.lastOrderSerial);
  const variants = variantsBySku(shop.products);

  await changeStock(shop, (stock) => {
    if (!stock.restoring) return stock;
    // A restore run from the command line has no catalogue, and so no opening stock for a SKU that is not in
    // `shelf`. Orders with such a SKU are left for the later call with `reopens`, which the deployed shop makes.
    const isCounted = ({ sku }: { sku: string }): boolean => reopens || Object.hasOwn(stock.shelf, sku);
    // When a payment's stock reservation (hold) was lost, its sale reads only `shelf` and cannot fall back on the
    // catalogue's opening stock. So every variant must have a count in `shelf` before checkout reopens.
    const opening = Object.fromEntries([...variants].map(([sku, { openingStock }]) => [sku, openingStock]));
    const current = deductOrders(
      replayHistory(reopens ? { ...stock, shelf: { ...opening, ...stock.shelf } } : stock, history),
      orders.filter(({ lines }) => lines.every(isCounted)),
      history,
      (sku) => ({ sku, openingStock: variants.get(sku)?.openingStock ?? 0 }),
    );
    return reopens ? reopen(current, orders) : current;
  });
  await copyStockChanges(shop);
}

/** How many variants have been counted, delivered or written off since the backup. */
export async function countChangedByStaff(shop: Shop, copy: Stock): Promise<number> {
  const live = inspect(key, (await shop.blobs.get(key))?.text);
  const stock = live.state === 'sound' ? documents.stock.schema.parse(live.data) : NO_STOCK;
  return netChangesByStaff(await readChangesAfter(shop, copy.lastChange, stock)).length;
}

/** Reverses the counts, deliveries and write-offs since the backup. Sales and returns stand. */
export async function undoStaffChanges(shop: Shop, copy: Stock, act: Attribution): Promise<void> {
  const known = await readChangesAfter(shop, copy.lastChange, await readStock(shop));
  const lastKnown = known.at(-1)?.serial ?? copy.lastChange;
  await changeStock(shop, (stock) =>
    undoChangesByStaff(stock, [...known, ...stock.changes.filter(({ serial }) => serial > lastKnown)], act),
  );
  await copyStockChanges(shop);
}

/**
 * Ends a restore's copying step, and reopens checkout if the stock was not lost. Stock that came from the backup
 * must first be reconciled with Stripe, so then this only marks the copying as done.
 */
export function endCopying(shop: Shop): Promise<void> {
  return changeStock(shop, (stock) => {
    const { restoring, ...open } = stock;
    if (!restoring) return stock;
    return restoring.lost === 'nothing' ? open : { ...open, restoring: { ...restoring, isCopied: true } };
  });
}

async function readOrdersAfter(shop: Shop, serial: number): Promise<Order[]> {
  const serials = (await idsIn(shop.store, documents.order)).map(Number);
  return readOrders(
    shop,
    serials.filter((each) => each > serial),
  );
}
