import { withoutAttempts } from '../../src/domain/checkout/attempts.ts';
import type { Checkout } from '../../src/domain/checkout/checkout.stored.ts';
import type { Account } from '../../src/domain/customers/account.stored.ts';
import { regionOf } from '../../src/domain/customers/address.ts';
import { withHistoryEntry } from '../../src/domain/history.ts';
import type { Order } from '../../src/domain/orders/order.stored.ts';
import { hasUnitsToShip, isOpenReturn } from '../../src/domain/orders/units.ts';
import { codeClaimsDoc } from '../../src/server/checkout/code-claims.ts';
import { emailIdentity, limitLedgerDoc } from '../../src/server/checkout/limit-ledger.ts';
import { mailboxIdOf } from '../../src/server/customers/account-orders.ts';
import { discardMail } from '../../src/server/mail/outbox.ts';
import { indexOrders } from '../../src/server/orders/order-index.ts';
import { readOrder, writeOrder } from '../../src/server/orders/record.ts';
import type { Shop } from '../../src/server/shop.ts';
import { documents } from '../../src/server/storage/documents.ts';
import { forgetSubscriber, isKnownToList } from '../../src/server/subscribers/list.ts';
import { indexQuote } from '../../src/server/wholesale/quote-index.ts';
import { writeQuote } from '../../src/server/wholesale/quotes.ts';
import { search, type Person, type Trace } from './person.ts';
import type { SoldHold } from '../../src/domain/stock/stock.stored.ts';
import { changeStock, readStock } from '../../src/server/stock/stock.ts';

type Eraser = (shop: Shop, person: Person) => Promise<Trace[]>;

/**
 * For each kind of data, the function that finds a person's records. Erasure follows this order. Orders come
 * near the end, because other records are found through them and an interrupted run must be repeatable.
 */
export const ERASERS: Record<string, Eraser> = {
  'unsent mail': unsentMail,
  'back-in-stock requests': waitlist,
  messages,
  'saved details': accounts,
  '"Find my orders"': mailbox,
  'codes used': codeClaims,
  'limited products bought': purchases,
  'mailing list': subscription,
  checkouts,
  'orders being made': unfinishedStaffSales,
  quotes,
  orders,
  'rows in the order list': orderRows,
};

async function unsentMail(shop: Shop, { hasEmail, orders }: Person): Promise<Trace[]> {
  const found = await search(shop, documents.mail, ({ letter }, id) => {
    const isAboutOrder = orders.some(({ serial }) => id.startsWith(`order-${serial}-`));
    return letter !== null && (isAboutOrder || hasEmail(letter.to) || hasEmail(letter.replyTo));
  });
  return found.map(({ id }) => ({ erase: () => discardMail(shop, id) }));
}

async function waitlist(shop: Shop, { hasEmail }: Person): Promise<Trace[]> {
  const found = await search(shop, documents.waitlist, ({ email }) => hasEmail(email));
  return found.map(({ id }) => ({ erase: () => shop.store.delete(documents.waitlist(id).key) }));
}

async function messages(shop: Shop, { hasEmail }: Person): Promise<Trace[]> {
  const found = await search(shop, documents.message, ({ email }) => hasEmail(email));
  return found.map(({ id }) => ({
    async erase() {
      await shop.store.delete(documents.unhandled(id).key);
      await shop.store.delete(documents.message(id).key);
    },
  }));
}

/**
 * Finds the browser accounts with the person's details or orders. A browser may be shared, so details saved
 * under another e-mail address are kept.
 */
async function accounts(shop: Shop, { hasEmail, hasOrder }: Person): Promise<Trace[]> {
  const emailIn = ({ profile }: Account): string | undefined =>
    profile && 'saved' in profile ? profile.saved.email : undefined;
  const forgotten = { forgottenAt: shop.now() };
  const cleared = (account: Account): Account => ({
    ...account,
    ...((!emailIn(account) || hasEmail(emailIn(account))) && { profile: forgotten, address: forgotten }),
    orderSerials: account.orderSerials.filter((serial) => !hasOrder(serial)),
  });
  const found = await search(
    shop,
    documents.account,
    (account) => hasEmail(emailIn(account)) || account.orderSerials.some(hasOrder),
  );
  return found.map(({ id }) => ({
    erase: () => shop.store.update(documents.account(id), (account) => account && cleared(account)),
  }));
}

async function mailbox({ store }: Shop, { email }: Person): Promise<Trace[]> {
  const doc = documents.mailbox(mailboxIdOf(email));
  return (await store.read(doc)) ? [{ erase: () => store.delete(doc.key) }] : [];
}

async function codeClaims({ store }: Shop, { email }: Person): Promise<Trace[]> {
  const doc = codeClaimsDoc(email);
  return (await store.read(doc)) ? [{ erase: () => store.delete(doc.key) }] : [];
}

/**
 * Finds the purchase-limit records under the person's e-mail, addresses and cards. Those are keyed by hashes,
 * so the address and card records are found through the person's checkouts.
 */
async function purchases(shop: Shop, person: Person): Promise<Trace[]> {
  const ids = new Set((await checkoutsOf(shop, person)).map(({ id }) => id));
  const own = limitLedgerDoc(emailIdentity(person.email)).key;
  const found = await search(
    shop,
    documents.purchases,
    (entries, id) =>
      documents.purchases(id).key === own || entries.some(({ checkoutId }) => ids.has(checkoutId)),
  );
  return found.map(({ id }) => ({ erase: () => shop.store.delete(documents.purchases(id).key) }));
}

async function subscription(shop: Shop, { email }: Person): Promise<Trace[]> {
  return (await isKnownToList(shop, email)) ? [{ erase: () => forgetSubscriber(shop, email) }] : [];
}

function checkoutsOf(shop: Shop, { hasEmail, hasOrder }: Person): Promise<{ id: string; data: Checkout }[]> {
  return search(shop, documents.checkout, (checkout) =>
    [checkout, ...Object.values(checkout.attempts)].some(
      ({ customer }) =>
        customer !== null && (hasEmail(customer.email) || hasOrder(checkout.sold?.orderSerial)),
    ),
  );
}

async function checkouts(shop: Shop, person: Person): Promise<Trace[]> {
  const found = await checkoutsOf(shop, person);
  return found.map(({ id, data }) => ({
    stillNeeded: data.sold ? undefined : 'A checkout of theirs may yet be paid.',
    erase: () =>
      shop.store.update(
        documents.checkout(id),
        (stored) =>
          stored && {
            ...withoutAttempts(stored),
            customer: null,
            delivery: { ...stored.delivery, phone: '', note: '' },
            wholesale: withoutNotes(stored.wholesale),
            entered: stored.entered && { ...stored.entered, note: '' },
          },
      ),
  }));
}

/** Finds the person's details in sales by staff, and bank transfers, that were interrupted before they became orders. */
async function unfinishedStaffSales(shop: Shop, { hasEmail }: Person): Promise<Trace[]> {
  const stillNeeded = 'An order of theirs is still being made.';
  const isTheirs = ({ staffOrder }: SoldHold): boolean => hasEmail(staffOrder?.draft.customer?.email);
  const withoutCustomer = (sale: SoldHold): SoldHold => {
    if (!sale.staffOrder || !isTheirs(sale)) return sale;
    const { draft, origin, requests } = sale.staffOrder;
    const bare = { ...draft, customer: null, wholesale: withoutNotes(draft.wholesale) };
    return { ...sale, staffOrder: { draft: bare, origin: { ...origin, note: '' }, requests } };
  };
  const sales = (await readStock(shop)).soldHolds.filter(isTheirs);
  const transfers = await search(shop, documents.quote, ({ transfer }) => hasEmail(transfer?.customer.email));
  return [
    ...sales.map(() => ({
      stillNeeded,
      erase: () =>
        changeStock(shop, (stock) => ({ ...stock, soldHolds: stock.soldHolds.map(withoutCustomer) })),
    })),
    ...transfers.map(({ data: { serial } }) => ({
      stillNeeded,
      erase: () => writeQuote(shop, serial, (quote) => ({ ...quote, transfer: null })),
    })),
  ];
}

/** Finds the person's quotes. Erasing keeps the company's name, as it does on the order. */
async function quotes(shop: Shop, { hasEmail, orders }: Person): Promise<Trace[]> {
  const found = await search(
    shop,
    documents.quote,
    ({ serial, business }) =>
      hasEmail(business.email) || orders.some(({ quoteSerial }) => quoteSerial === serial),
  );
  const nobody = {
    contactPerson: 'Erased',
    email: 'erased@example.invalid',
    phone: '',
    shippingAddress: '',
    specialInstructions: '',
  };
  return found.map(({ data: { serial } }) => ({
    erase: async () =>
      indexQuote(
        shop,
        await writeQuote(shop, serial, (quote) => ({
          ...quote,
          revision: quote.revision + 1,
          business: { ...quote.business, ...nobody },
          note: '',
        })),
      ),
  }));
}

async function orders(shop: Shop, person: Person): Promise<Trace[]> {
  return person.orders.map((order) => ({
    stillNeeded: whyNeeded(order),
    erase: () => writeOrder(shop, order.serial, (current) => anonymous(current, shop.now())),
  }));
}

async function orderRows(shop: Shop, { hasEmail, hasOrder }: Person): Promise<Trace[]> {
  const rows = (await search(shop, documents.orderIndex, () => true)).flatMap(({ data }) => data);
  return rows
    .filter(({ serial, email }) => hasEmail(email) || hasOrder(serial))
    .map(({ serial }) => ({ erase: async () => indexOrders(shop, [await readOrder(shop, serial)]) }));
}

function withoutNotes(wholesale: Order['wholesale']): Order['wholesale'] {
  return wholesale && { ...wholesale, phone: '', instructions: '' };
}

function whyNeeded(order: Order): string | undefined {
  const { number, returns, dispute } = order;
  if (hasUnitsToShip(order)) return `${number} has not shipped.`;
  if (returns.some(isOpenReturn)) return `${number} has a return that is open.`;
  return dispute?.status === 'open' ? `${number} is in dispute.` : undefined;
}

/**
 * The order without personal details. Tracking numbers are removed because they lead to the address, and the
 * note because staff may have written anything in it.
 */
function anonymous(order: Order, now: number): Order {
  const { customer, payment, shipments, returns, history } = order;
  if (!customer) return order;
  const bare: Order = {
    ...order,
    customer: null,
    wholesale: withoutNotes(order.wholesale),
    delivery: { ...order.delivery, phone: '', note: '' },
    erased: { state: regionOf(customer.address) },
    payment: { ...payment, card: null },
    shipments: shipments.map((each) => ({
      ...each,
      trackingNumber: each.trackingNumber && 'Erased',
      formerNumbers: [],
    })),
    returns: returns.map((each) => ({ ...each, reason: '', answer: '' })),
    note: '',
    queuedMail: [],
    history: history.map((event) => ({
      ...event,
      text: event.text.replace(/^(Shipped.*? with \w+), .*/, '$1'),
    })),
  };
  return withHistoryEntry(bare, { at: now, by: null }, 'Personal details erased');
}
