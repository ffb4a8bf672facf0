// One eraser for each kind of document: a function that removes a customer's personal details from it. The same
// erasers are applied to stored documents, and to documents that are about to be restored from a backup.
import { withoutAttempts } from '../../domain/checkout/attempts.ts';
import type { Account } from '../../domain/customers/account.stored.ts';
import type { Erasure } from '../../domain/customers/erasure.stored.ts';
import type { GiftCard } from '../../domain/gift-cards/gift-card.stored.ts';
import { anonymousImportedOrder } from '../../domain/imports/imported-order.ts';
import { anonymousOrder, whyOrderIsNeeded, withoutNotes } from '../../domain/orders/anonymous.ts';
import { withoutGifts } from '../../domain/pricing/gift-card-line.ts';
import type { StoredReview } from '../../domain/reviews/review.stored.ts';
import type { SoldHold } from '../../domain/stock/stock.stored.ts';
import { customerIdOf } from '../customers/records.ts';
import { shortId } from '../reviews/reviews.ts';
import { documents, type Folder } from '../storage/documents.ts';
import type { Doc } from '../storage/format.ts';

export interface Eraser<T = unknown> {
  /** What the documents are called in the erase command's report. */
  name: string;
  kind: Folder<T> | Doc<T>;
  /** Returns `data` itself if it has nothing of the person, and null if the whole document must go. */
  erase(data: T, person: Erasure, id: string): T | null;
  /** Set if the person's documents of this kind are known by id, so that the others need not be read. */
  idsOf?(person: Erasure): readonly (string | number)[];
  /** A sentence that says why the shop still needs the details, if it does. */
  stillNeeded?(data: T): string | undefined;
}

const BEING_MADE = 'An order of theirs is still being made.';

const NOBODY = {
  contactPerson: 'Erased',
  email: 'erased@example.invalid',
  phone: '',
  shippingAddress: '',
  specialInstructions: '',
};

export const ERASERS: Eraser[] = [
  eraser({
    name: 'unsent mail',
    kind: documents.mail,
    erase(mail, person, id) {
      const { letter } = mail;
      const isTheirs =
        letter &&
        (isAboutOrder(person, id) || hasEmail(person, letter.to) || hasEmail(person, letter.replyTo));
      return isTheirs ? { ...mail, letter: null, lastError: null } : mail;
    },
  }),
  eraser({
    name: 'back-in-stock requests',
    kind: documents.waitlist,
    erase: (entry, person) => (hasEmail(person, entry.email) ? null : entry),
  }),
  eraser({
    name: 'unsent webhook events',
    kind: documents.webhookEvent,
    erase: (event, person, id) => (isAboutOrder(person, id) || hasEmail(person, event.email) ? null : event),
  }),
  deletedById('messages to deal with', documents.unhandled),
  deletedById('messages', documents.message),
  eraser({
    name: 'customer record',
    kind: documents.customer,
    // Match on `emailId` alone. The erasure's `ids` also hold the hash of the address without its "+tag", which is
    // the id of a different customer.
    idsOf: ({ emailId }) => [emailId],
    erase: (record, { emailId }, id) => (id === emailId ? null : record),
  }),
  eraser({
    name: 'list of customers',
    kind: documents.customerIndex,
    idsOf: ({ emailId }) => [emailId.charAt(0)],
    erase: (rows, { emailId }) =>
      rows.some(({ id }) => id === emailId) ? rows.filter(({ id }) => id !== emailId) : rows,
  }),
  eraser({
    name: 'imported orders',
    kind: documents.importedOrders,
    erase: (orders, person) =>
      eraseEach(orders, (order) => (hasEmail(person, order.email) ? anonymousImportedOrder(order) : order)),
  }),
  eraser({ name: 'gift cards', kind: documents.giftCard, erase: eraseGiftCard }),
  eraser({
    name: 'list of gift cards',
    kind: documents.giftCardCopies,
    erase: (cards, person) => eraseEach(cards, (card) => eraseGiftCard(card, person)),
  }),
  deletedById('codes used', documents.codeClaims),
  deletedById('limited products bought', documents.purchases),
  eraser({
    name: 'saved details',
    kind: documents.account,
    idsOf: ({ browserIds }) => browserIds,
    erase: eraseAccount,
  }),
  eraser({
    name: 'mailing list',
    kind: documents.subscribers,
    erase: (list, { ids }) =>
      ids.some((id) => id in list)
        ? Object.fromEntries(Object.entries(list).filter(([id]) => !ids.includes(id)))
        : list,
  }),
  eraser({
    name: 'reviews',
    kind: documents.reviews,
    erase(stored, person) {
      if (!stored.reviews.some((review) => wrote(person, review))) return stored;
      // Blank and hide the review instead of removing it. A new review's id comes from the number of reviews, so
      // removing one would cause an id to be reused.
      const blank = { customerName: 'Erased', title: '', comment: '', author: null, hiddenBecause: 'Erased' };
      const reviews = stored.reviews.map((review) =>
        wrote(person, review) ? { ...review, ...blank, reply: undefined } : review,
      );
      return { ...stored, version: stored.version + 1, reviews };
    },
  }),
  eraser({
    name: 'copies of reviews',
    kind: documents.reviewSlices,
    erase: (slice, person) => (slice.reviews.some((review) => wrote(person, review)) ? null : slice),
  }),
  eraser({
    name: 'checkouts',
    kind: documents.checkout,
    idsOf: ({ ids }) => ids,
    stillNeeded: ({ sold }) => (sold ? undefined : 'A checkout of theirs may yet be paid.'),
    erase(checkout, { ids }, id) {
      const hasDetails = checkout.customer !== null || Object.keys(checkout.attempts).length > 0;
      if (!ids.includes(id) || !hasDetails) return checkout;
      return {
        ...withoutAttempts(checkout),
        customer: null,
        lines: withoutGifts(checkout.lines),
        delivery: { ...checkout.delivery, phone: '', note: '' },
        wholesale: withoutNotes(checkout.wholesale),
        entered: checkout.entered && { ...checkout.entered, note: '' },
      };
    },
  }),
  eraser({
    name: 'orders being made',
    kind: documents.stock,
    stillNeeded: () => BEING_MADE,
    erase(stock, person) {
      const soldHolds = eraseEach(stock.soldHolds, (sale) => eraseStaffSale(sale, person));
      return soldHolds === stock.soldHolds ? stock : { ...stock, soldHolds };
    },
  }),
  eraser({
    name: 'quotes',
    kind: documents.quote,
    stillNeeded: ({ transfer }) => (transfer ? BEING_MADE : undefined),
    // The company's name stays, as it does on the order.
    erase(quote, person) {
      const { serial, business, transfer, revision } = quote;
      const isTheirs =
        hasEmail(person, business.email) ||
        hasEmail(person, transfer?.customer.email) ||
        (person.quoteSerials.includes(serial) && business.email !== NOBODY.email);
      if (!isTheirs) return quote;
      return {
        ...quote,
        revision: revision + 1,
        business: { ...business, ...NOBODY },
        note: '',
        transfer: null,
      };
    },
  }),
  eraser({
    name: 'orders',
    kind: documents.order,
    idsOf: ({ orderSerials }) => orderSerials,
    stillNeeded: whyOrderIsNeeded,
    erase: (order, person) =>
      hasEmail(person, order.customer?.email) && order.placedAt <= person.at
        ? anonymousOrder(order, person.at)
        : order,
  }),
  eraser({
    name: 'pages of the order list',
    kind: documents.orderIndex,
    erase: (rows, person) =>
      rows.some(({ email }) => hasEmail(person, email))
        ? rows.filter(({ email }) => !hasEmail(person, email))
        : rows,
  }),
];

/** Type-checks an eraser against its document type `T`, and widens it so that all erasers fit in one array. */
function eraser<T>(typed: Eraser<T>): Eraser {
  return typed;
}

function deletedById<T>(name: string, kind: Folder<T>): Eraser {
  return eraser({
    name,
    kind,
    idsOf: ({ ids }) => ids,
    erase: (data, { ids }, id) => (ids.includes(id) ? null : data),
  });
}

/** Returns `items` itself if `erase` changes none of them. */
function eraseEach<T>(items: T[], erase: (item: T) => T): T[] {
  const erased = items.map(erase);
  return erased.some((item, index) => item !== items[index]) ? erased : items;
}

/**
 * Removes the person's details from a gift card, which keeps its balance and its code. If the person gave the card
 * to somebody else, that recipient's e-mail address is kept too.
 */
function eraseGiftCard(card: GiftCard, person: Erasure): GiftCard {
  const isHolder = hasEmail(person, card.email);
  const isGiver = card.from !== '' && person.orderSerials.includes(card.ledger[0]?.order?.serial ?? 0);
  if (!isHolder && !isGiver) return card;
  return { ...card, version: card.version + 1, email: isHolder ? '' : card.email, from: '', message: '' };
}

/**
 * Whether the id of an e-mail or a webhook event names one of the person's orders. This also finds those that
 * carry an e-mail address that the order had before it was corrected.
 */
function isAboutOrder({ orderSerials }: Erasure, id: string): boolean {
  return orderSerials.some((serial) => id.startsWith(`order-${serial}-`));
}

export function hasEmail({ emailId }: Pick<Erasure, 'emailId'>, email: string | null | undefined): boolean {
  return Boolean(email) && customerIdOf(email ?? '') === emailId;
}

export function savedEmailOf({ profile }: Account): string | undefined {
  return profile && 'saved' in profile ? profile.saved.email : undefined;
}

/**
 * Whether the person wrote the review. A review has no e-mail address, so it counts as theirs if it was written in
 * one of their browsers before the erasure.
 */
function wrote({ browserIds, at }: Erasure, { author, createdAt }: StoredReview): boolean {
  return createdAt <= at && browserIds.some((id) => shortId(id) === author);
}

/** A browser may be shared, so details that are saved under another e-mail address are kept. */
function eraseAccount(account: Account, person: Erasure): Account {
  const email = savedEmailOf(account);
  const orderSerials = account.orderSerials.filter((serial) => !person.orderSerials.includes(serial));
  if (!hasEmail(person, email) && orderSerials.length === account.orderSerials.length) return account;
  const forgotten = { forgottenAt: person.at };
  return {
    ...account,
    ...((!email || hasEmail(person, email)) && { profile: forgotten, address: forgotten }),
    orderSerials,
  };
}

/**
 * Removes the person's details from the draft order that an unfinished sale by staff leaves in the stock document.
 */
function eraseStaffSale(sale: SoldHold, person: Erasure): SoldHold {
  if (!sale.staffOrder || !hasEmail(person, sale.staffOrder.draft.customer?.email)) return sale;
  const { draft, origin, requests } = sale.staffOrder;
  const bare = { ...draft, customer: null, wholesale: withoutNotes(draft.wholesale) };
  return { ...sale, staffOrder: { draft: bare, origin: { ...origin, note: '' }, requests } };
}
