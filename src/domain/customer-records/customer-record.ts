import { dayOf } from '../dates.ts';
import type { CustomerToImport } from '../imports/import.schema.ts';
import type { ImportedOrder } from '../imports/imported-order.stored.ts';
import { spentOn } from '../imports/imported-order.ts';
import { sum, type Cents } from '../money.ts';
import { describeItems, describeReturnItem } from '../orders/item-words.ts';
import type { Order } from '../orders/order.stored.ts';
import { repaymentsOf } from '../orders/repayments.ts';
import { isGiftCard } from '../pricing/gift-card-line.ts';
import { isGoods } from '../pricing/line.ts';
import { isSame } from '../same.ts';
import type { CustomerRecord, CustomerRow, ImportedSummary, OrderSummary } from './customer-record.stored.ts';

export const NEW_CUSTOMER: CustomerRecord = {
  version: 0,
  email: '',
  name: '',
  orderSerials: [],
  orders: [],
  importedOrders: [],
  imported: null,
  messageIds: [],
  tags: [],
  note: '',
  isBeingErased: false,
  links: [],
  requests: [],
};

/**
 * Adds or updates an order's summary in the record of the customer `id`. The order either belongs to that customer,
 * or did until staff corrected its e-mail address.
 */
export function withOrder(
  record: CustomerRecord,
  id: string,
  order: Order,
  timeZone: string,
): CustomerRecord {
  const { serial, customer } = order;
  const known = record.orders.find((each) => each.serial === serial);
  if (!customer || (known && known.version >= order.version)) return record;

  const isMoved = order.customerIds.at(-1) !== id;
  const orders = [
    ...record.orders.filter((each) => each !== known),
    { ...summaryOf(order, timeZone), isMoved },
  ];
  const changed = {
    ...record,
    orders: orders.sort((a, b) => a.serial - b.serial),
    orderSerials: [...new Set([...record.orderSerials, serial])],
  };
  // An address that was only ever a typing mistake, since corrected in its order, is not a customer.
  if (ordersOf(changed).length === 0 && !record.imported) return { ...changed, email: '', name: '' };
  const isLatest = orders.findLast((each) => !each.isMoved)?.serial === serial;
  return isLatest ? { ...changed, email: customer.email.toLowerCase(), name: customer.name } : changed;
}

function summaryOf(order: Order, timeZone: string): Omit<OrderSummary, 'isMoved'> {
  const { serial, version, number, status, lines } = order;
  const isCancelled = status === 'Cancelled';
  return {
    serial,
    version,
    number,
    status,
    day: dayOf(order.placedAt, timeZone),
    items: describeItems(lines),
    total: order.totals.total,
    spent: isCancelled && order.payment.test ? 0 : moneyKept(order),
    // A payment of an exchange's price difference has neither goods nor gift cards, and does not count as an order.
    counts: !isCancelled && lines.some((line) => isGoods(line) || isGiftCard(line)),
    returns: order.returns.map(({ at, status, items }) => ({
      at,
      status,
      items: items.map(describeReturnItem).join('; '),
    })),
  };
}

export function withImportedOrder(record: CustomerRecord, order: ImportedOrder): CustomerRecord {
  const { number, day, total } = order;
  const items = describeItems(order.lines.map((line) => ({ ...line, size: null, color: null })));
  const summary = { number, day, items, total, spent: spentOn(order), counts: !order.isCancelled };
  const known = record.importedOrders.find((each) => each.number === number);
  if (isSame(known, summary)) return record;
  return {
    ...record,
    email: order.email,
    name: record.name || order.name,
    importedOrders: [...record.importedOrders.filter((each) => each !== known), summary],
  };
}

/**
 * Adds a customer's details from an imported file. Only the first import applies, so that importing the file again
 * does not undo changes that staff have made.
 */
export function withImportedDetails(
  record: CustomerRecord,
  { email, name, address, tags, note }: CustomerToImport,
): CustomerRecord {
  if (record.imported) return record;
  return {
    ...record,
    email: email.toLowerCase(),
    name: record.orders.length > 0 ? record.name || name : name || record.name,
    imported: { address },
    tags: distinctTags([...record.tags, ...tags]),
    note: [record.note, note].filter(Boolean).join('\n\n'),
  };
}

export function withMessage(record: CustomerRecord, messageId: string): CustomerRecord {
  return record.messageIds.includes(messageId)
    ? record
    : { ...record, messageIds: [...record.messageIds, messageId].sort() };
}

/** Of tags that differ only in letter case, keeps the first. */
export function distinctTags(tags: readonly string[]): string[] {
  return tags.filter(
    (tag, index) => tags.findIndex((other) => other.toLowerCase() === tag.toLowerCase()) === index,
  );
}

/** The customer's orders, oldest first, with those from Shopify. */
export function ordersOf({ orders, importedOrders }: CustomerRecord): (OrderSummary | ImportedSummary)[] {
  const imported = importedOrders.toSorted((a, b) =>
    a.number.localeCompare(b.number, 'en', { numeric: true }),
  );
  return [...imported, ...orders.filter(({ isMoved }) => !isMoved)].sort((a, b) =>
    a.day.localeCompare(b.day),
  );
}

export function customerRowOf(id: string, record: CustomerRecord): CustomerRow {
  const { version, email, name, tags } = record;
  const orders = ordersOf(record);
  const counted = orders.filter(({ counts }) => counts);
  return {
    id,
    version,
    email,
    name,
    tags,
    orders: counted.length,
    spent: sum(orders.map(({ spent }) => spent)),
    lastOrderOn: counted.at(-1)?.day ?? null,
    isImported: record.imported !== null,
  };
}

/**
 * The money paid for the order, less the money repaid. Payment by gift card is left out, because that money was
 * counted when the card was bought.
 */
function moneyKept(order: Order): Cents {
  const repaid = repaymentsOf(order).map(({ amount, toGiftCards = 0 }) => amount - toGiftCards);
  return order.payment.amount - sum(repaid);
}
