import { GRAMS_PER_OUNCE } from '../../domain/catalogue/limits.ts';
import { whyNotReady } from '../../domain/fulfilment/shipping.ts';
import { sum } from '../../domain/money.ts';
import { describeItems } from '../../domain/orders/item-words.ts';
import { ORDER_FILTERS } from '../../domain/orders/list/order-index.ts';
import { specialRateOf } from '../../domain/pricing/delivery.ts';
import { Refusal } from '../../domain/refusal.ts';
import { packingOf, type PackingOrder } from '../../domain/staff/packing.ts';
import { tabulate } from '../../spreadsheets/table/write.ts';
import { readProducts } from '../catalogue/products.ts';
import { readOpenRows } from '../orders/order-index.ts';
import { orderNumber, readOrders } from '../orders/record.ts';
import { findUnreadableOrders } from '../orders/unreadable.ts';
import type { Shop } from '../shop.ts';
import { recordPrinted } from './printed.ts';

/** The most orders in one file. Each order is one storage read, and a Netlify function has a time limit. */
const MAX_ORDERS = 2000;

/**
 * A CSV file for buying shipping labels, with one row for each order that is ready to ship, oldest first. If
 * `serials` is given, only those orders are considered.
 */
export async function exportLabels(shop: Shop, serials?: readonly number[]): Promise<string> {
  const wanted = serials ?? (await openSerials(shop));
  if (wanted.length > MAX_ORDERS)
    throw new Refusal('over_limit', `One file holds up to ${MAX_ORDERS} orders. Please select some.`);
  const [orders, products] = await Promise.all([readOrders(shop, wanted), readProducts(shop)]);
  // The products from content/products.json come first and the edited products after, so the file's weight is
  // the fallback when an edited variant has none.
  const variants = [...shop.products, ...products].flatMap(({ entry }) => entry.variants);
  const grams = new Map(variants.flatMap(({ sku, grams }) => (grams ? [[sku, grams]] : [])));

  const shippable = orders.filter((order) => !whyNotReady(order));
  await recordPrinted(shop, 'label', shippable);
  const ready = shippable.map(packingOf);
  // Give each unreadable order a row with no address. Such a row buys no label, but shows whoever imports the file
  // that an order is missing.
  const unreadable = (await findUnreadableOrders(shop, wanted, orders)).map((serial) => ({
    number: orderNumber(shop, serial),
    isUnreadable: true,
  }));
  return tabulate<Partial<PackingOrder> & { isUnreadable?: boolean }>([...unreadable, ...ready], {
    'Order ID': ({ number }) => number,
    Name: ({ customer, isUnreadable }) => (isUnreadable ? 'Could not be read' : customer?.name),
    Company: ({ wholesale }) => wholesale?.company,
    'Address Line 1': ({ customer }) => customer?.address.line1,
    'Address Line 2': ({ customer }) => customer?.address.line2,
    City: ({ customer }) => customer?.address.city,
    State: ({ customer }) => customer?.address.state,
    Zipcode: ({ customer }) => customer?.address.postalCode,
    Country: ({ customer }) => customer?.address.country,
    Email: ({ customer }) => customer?.email,
    Phone: ({ delivery, wholesale }) => phoneForLabel(delivery?.phone || wholesale?.phone || ''),
    'Weight (oz)': ({ items }) => items && ouncesOf(items, grams, shop.settings.shipping.packagingGrams),
    'Rubber Stamp 1': ({ delivery, items }) =>
      delivery && items && [specialRateOf({ delivery }), describeItems(items)].filter(Boolean).join(': '),
  });
}

async function openSerials(shop: Shop): Promise<number[]> {
  return (await readOpenRows(shop)).filter(ORDER_FILTERS.open).map(({ serial }) => serial);
}

/** Only the digits, without any extension. A leading "+" would make the cell a formula. */
function phoneForLabel(phone: string): string {
  return phone.replace(/(?<=\d\W*)(x|ext).*/i, '').replace(/\D/g, '');
}

/**
 * The parcel's weight in ounces, rounded up to a tenth. Null if any item has no weight, since too low a
 * figure would buy too little postage.
 */
function ouncesOf(
  items: PackingOrder['items'],
  grams: ReadonlyMap<string, number>,
  packaging: number,
): number | null {
  if (items.some(({ sku }) => !grams.has(sku))) return null;
  const totalGrams = packaging + sum(items.map(({ sku, quantity }) => (grams.get(sku) ?? 0) * quantity));
  return Math.ceil((10 * totalGrams) / GRAMS_PER_OUNCE) / 10;
}
