// The admin's list of customers and each customer's page.
import {
  findCustomers,
  listedCustomerOf,
  type CustomerSort,
  type ListedCustomer,
} from '../../domain/customer-records/customer-list.ts';
import type { CustomerRecord, OrderSummary } from '../../domain/customer-records/customer-record.stored.ts';
import { customerRowOf, distinctTags, ordersOf } from '../../domain/customer-records/customer-record.ts';
import { viewGiftCard, type GiftCardView } from '../../domain/gift-cards/gift-card-view.ts';
import { pageOfList, type Page } from '../../domain/lists.ts';
import { whyOrderIsNeeded } from '../../domain/orders/anonymous.ts';
import { viewOrder } from '../../domain/orders/order-view.ts';
import { pick } from '../../domain/pick.ts';
import { notAllowed, Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import { moneyCell, tabulate } from '../../spreadsheets/table/write.ts';
import { backfillCustomers } from '../customers/backfill.ts';
import { indexCustomers, readCustomerRows } from '../customers/customer-index.ts';
import { viewMessage, type MessageView } from '../customers/inbox.ts';
import { changeCustomer, customerIdOf } from '../customers/records.ts';
import { listGiftCards } from '../gift-cards/cards.ts';
import { readImportedOrders } from '../imports/orders.ts';
import { readOrders } from '../orders/record.ts';
import { startErasure } from '../recovery/jobs.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { partOf, subscriberId } from '../subscribers/ids.ts';
import { readSubscribers } from '../subscribers/list.ts';

/**
 * How long one request may spend in `backfillCustomers`, which adds older orders to their customers' records. The
 * scheduled housekeeping job does whatever is left.
 */
const BACKFILL_MS = 2000;
const MESSAGES_SHOWN = 8;
/** The most customers in one export. Netlify limits a function's response to 6 MB. */
const MAX_EXPORTED = 50_000;

interface CustomerQuery {
  search: string;
  sort: CustomerSort;
  cursor?: number | undefined;
}

export interface CustomerList extends Page<ListedCustomer> {
  /** How many customers match. */
  total: number;
  /** False while older orders are still being recorded under their customers. */
  isComplete: boolean;
}

/** An order on a customer's page. One from Shopify has no `serial`, `status` or `returns`. */
export type CustomerOrder = Pick<OrderSummary, 'number' | 'day' | 'items' | 'total' | 'spent' | 'counts'> &
  Partial<Pick<OrderSummary, 'serial' | 'status' | 'returns'>>;

export interface CustomerPage extends ListedCustomer, Pick<CustomerRecord, 'note' | 'isBeingErased'> {
  /** The lines of the customer's postal address from an imported customers file, or empty if there is none. */
  address: string[];
  /** Their orders, newest first. */
  history: CustomerOrder[];
  /** Their latest messages, newest first, and how many they have sent in all. */
  messages: MessageView[];
  messageCount: number;
  giftCards: GiftCardView[];
  consent: { state: 'subscribed' | 'unconfirmed' | 'unsubscribed' | 'none'; since: number | null };
}

export async function readCustomerList(
  shop: Shop,
  { search, sort, cursor }: CustomerQuery,
): Promise<CustomerList> {
  const isComplete = await backfillCustomers(shop, AbortSignal.timeout(BACKFILL_MS));
  const found = findCustomers(await readCustomerRows(shop), search, sort);
  return { ...pageOfList(found, cursor), total: found.length, isComplete };
}

export async function exportCustomers(shop: Shop, { search, sort }: CustomerQuery): Promise<string> {
  if (!(await backfillCustomers(shop, AbortSignal.timeout(BACKFILL_MS))))
    notAllowed('Older orders are still being added to their customers. Please try again in a few minutes.');
  const [rows, subscribers] = await Promise.all([readCustomerRows(shop), readSubscribers(shop)]);
  const found = findCustomers(rows, search, sort);
  if (found.length > MAX_EXPORTED)
    throw new Refusal(
      'over_limit',
      `One file holds up to ${MAX_EXPORTED} customers. Please search for fewer.`,
    );
  const subscribed = new Set(subscribers.map(({ email }) => email.toLowerCase()));
  return tabulate(found, {
    Name: ({ name }) => name,
    Email: ({ email }) => email,
    Orders: ({ orders }) => orders,
    Spent: ({ spent }) => moneyCell(spent),
    'Last order': ({ lastOrderOn }) => lastOrderOn,
    Tags: ({ tags }) => tags.join(', '),
    'Accepts Email Marketing': ({ email }) => (subscribed.has(email) ? 'yes' : 'no'),
  });
}

export async function readCustomerPage(
  shop: Shop,
  id: string,
  messagesShown = MESSAGES_SHOWN,
): Promise<CustomerPage> {
  await backfillCustomers(shop, AbortSignal.timeout(BACKFILL_MS));
  const record = await readCustomer(shop, id);
  const [messages, giftCards, consent] = await Promise.all([
    readAll(shop.store, record.messageIds.slice(-messagesShown).map(documents.message)),
    listGiftCards(shop),
    readConsent(shop, record.email),
  ]);
  return {
    ...listedCustomerOf(customerRowOf(id, record)),
    ...pick(record, ['note', 'isBeingErased']),
    address: record.imported?.address ?? [],
    history: ordersOf(record).toReversed().map(viewSummary),
    messages: messages.sort((a, b) => b.receivedAt - a.receivedAt).map(viewMessage),
    messageCount: record.messageIds.length,
    giftCards: giftCards.filter(({ email }) => customerIdOf(email) === id).map(viewGiftCard),
    consent,
  };
}

/** The file for a customer who asks for their data: their page, with every message and each order in full. */
export async function exportCustomerData(shop: Shop, id: string): Promise<object> {
  const { history, ...page } = await readCustomerPage(shop, id, Infinity);
  const [orders, imported] = await Promise.all([
    readOrders(
      shop,
      history.flatMap(({ serial }) => serial ?? []),
    ),
    readImportedOrders(shop),
  ]);
  const importedOrders = imported.filter(({ email }) => email === page.email);
  // Anybody with an order's token can open the order's page, so leave it out of a file that might be passed
  // around.
  const ownOrders = orders.map(viewOrder).map(({ token, ...order }) => order);
  return { ...page, orders: ownOrders, importedOrders };
}

export async function editCustomer(
  shop: Shop,
  id: string,
  { was, ...given }: { tags?: string[] | undefined; note?: string | undefined; was?: unknown },
): Promise<void> {
  await readCustomer(shop, id);
  const entry = await changeCustomer(shop, id, (record) => {
    if (!record.email) noSuchCustomer();
    const current = pick(record, ['tags', 'note']);
    const wanted = { tags: distinctTags(given.tags ?? current.tags), note: given.note ?? current.note };
    requireUnchanged('these tags or this note', { seen: was, current, wanted });
    return isSame(wanted, current) ? record : { ...record, ...wanted };
  });
  await indexCustomers(shop, [entry]);
}

/**
 * Starts erasing a customer's personal data, or refuses if one of their orders still needs it. The erasure goes on
 * in the background, because searching all stored data can take minutes.
 */
export async function eraseCustomer(shop: Shop, id: string): Promise<void> {
  const record = await shop.store.read(documents.customer(id));
  const isErasedAlready = !record?.email && (await shop.store.read(documents.erasure(id))) !== null;
  if (isErasedAlready) return;
  const { orders } = await readCustomer(shop, id);
  const serials = orders.flatMap(({ serial, isMoved }) => (isMoved ? [] : serial));
  const needs = (await readOrders(shop, serials)).flatMap((order) => whyOrderIsNeeded(order) ?? []);
  if (needs.length > 0) notAllowed(`Nothing was erased. ${needs.join(' ')}`);
  await changeCustomer(shop, id, (current) =>
    current.isBeingErased || !current.email ? current : { ...current, isBeingErased: true },
  );
  await startErasure(shop, id);
}

async function readCustomer({ store }: Shop, id: string): Promise<CustomerRecord> {
  const record = await store.read(documents.customer(id));
  return record?.email ? record : noSuchCustomer();
}

function viewSummary(order: ReturnType<typeof ordersOf>[number]): CustomerOrder {
  const summary = pick(order, ['number', 'day', 'items', 'total', 'spent', 'counts']);
  return 'serial' in order ? { ...summary, ...pick(order, ['serial', 'status', 'returns']) } : summary;
}

async function readConsent({ store }: Shop, email: string): Promise<CustomerPage['consent']> {
  const id = subscriberId(email);
  const { subscriber, hasLeft } = (await store.read(partOf(id)))?.[id] ?? {};
  // The mailing list treats "name+tag@" and "name@" as one subscriber, but the subscription counts as this
  // customer's consent only if it has exactly their address.
  if (subscriber?.email.toLowerCase() !== email)
    return { state: hasLeft ? 'unsubscribed' : 'none', since: null };
  const { confirmedAt, askedAt } = subscriber;
  return confirmedAt ? { state: 'subscribed', since: confirmedAt } : { state: 'unconfirmed', since: askedAt };
}

function noSuchCustomer(): never {
  throw new Refusal('not_found', 'There is no such customer. They may have been erased.');
}
