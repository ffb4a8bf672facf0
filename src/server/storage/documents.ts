// Every kind of document that the shop stores, and its key. Keys never change, and no key is also the folder
// of another. "Keyed by" says what a document's id is. A derived document can be rebuilt from other
// documents.
import { z } from 'zod';
import { storedBackupList, storedManifest } from '../../domain/backups/backup.stored.ts';
import { storedPictureFailures } from '../../domain/catalogue/picture-failures.stored.ts';
import { NO_EDITS } from '../../domain/catalogue/product-entry.ts';
import { storedOverlay } from '../../domain/content/overlay.stored.ts';
import { NO_OVERLAY } from '../../domain/content/overlay.ts';
import {
  storedCustomerRecord,
  storedCustomerRow,
} from '../../domain/customer-records/customer-record.stored.ts';
import { storedErasure } from '../../domain/customers/erasure.stored.ts';
import { storedPrinted } from '../../domain/fulfilment/printed.stored.ts';
import { storedGiftCard } from '../../domain/gift-cards/gift-card.stored.ts';
import { storedHealth } from '../../domain/health/health.stored.ts';
import { storedImportedOrder } from '../../domain/imports/imported-order.stored.ts';
import { NO_STAFF } from '../../domain/staff/staff.ts';
import { NO_STOCK } from '../../domain/stock/stock.ts';
import { storedBag } from '../../domain/bag/bag.stored.ts';
import { storedEdits, storedProductHistory, storedRecentEdits } from '../../domain/catalogue/edits.stored.ts';
import { storedCheckout } from '../../domain/checkout/checkout.stored.ts';
import { storedPurchases } from '../../domain/checkout/purchases.stored.ts';
import { storedStrayPayments } from '../../domain/checkout/stray-payments.stored.ts';
import { storedTicket } from '../../domain/checkout/ticket.stored.ts';
import { storedAccount } from '../../domain/customers/account.stored.ts';
import { storedMessage } from '../../domain/customers/message.stored.ts';
import { storedCodeClaims, storedDiscount } from '../../domain/discounts/discount.stored.ts';
import { storedDropMailing, storedDropPlan } from '../../domain/drops/drop.stored.ts';
import { storedRequests } from '../../domain/idempotency.stored.ts';
import { storedMail } from '../../domain/mail/mail.stored.ts';
import { storedOrderRow, storedPageSummary } from '../../domain/orders/list/order-index.stored.ts';
import { storedStaffSale } from '../../domain/orders/order-draft.stored.ts';
import { storedOrder } from '../../domain/orders/order.stored.ts';
import { storedPublishing } from '../../domain/publishing/publishing.stored.ts';
import {
  storedRatings,
  storedReviews,
  storedReviewSlice,
  storedVotes,
} from '../../domain/reviews/review.stored.ts';
import { storedStaff } from '../../domain/staff/staff.stored.ts';
import { storedStock, storedStockChange, type Stock } from '../../domain/stock/stock.stored.ts';
import { storedWaitlistEntry } from '../../domain/stock/waitlist.stored.ts';
import { storedSubscribers } from '../../domain/subscribers/subscriber.stored.ts';
import { storedHit, storedTraffic } from '../../domain/traffic/traffic.stored.ts';
import { storedQuote, storedQuoteNumbers, storedQuoteRow } from '../../domain/wholesale/quote.stored.ts';
import { SAFE } from './blobs.ts';
import type { Doc, Upgrade } from './format.ts';
import { orderTo2, orderTo3, orderTo4, orderTo6 } from './order-upgrades.ts';
import { orderTo5 } from './order-upgrade-5.ts';
import { compactStock } from './compact-stock.ts';
import type { Store } from './store.ts';
import {
  accountTo2,
  accountTo3,
  bagTo2,
  bagTo3,
  checkoutTo2,
  checkoutTo3,
  checkoutTo4,
  checkoutTo5,
  customerTo3,
  discountsTo2,
  editsTo2,
  mailTo2,
  orderIndexTo2,
  orderIndexTo3,
  orderIndexTo4,
  orderIndexTo5,
  orderSummaryTo2,
  orderSummaryTo4,
  overlayTo3,
  quoteNumbersTo2,
  quoteNumbersTo3,
  quoteTo2,
  quoteTo3,
  quoteTo4,
  reviewsTo2,
  staffTo2,
  stockTo2,
  stockTo3,
  stockTo4,
  stockTo5,
  withNoRequests,
  withOptionalFields,
} from './upgrades.ts';

/** Documents of one kind, by id. */
export interface Folder<T> extends Omit<Doc<T>, 'key'> {
  (id: string | number): Doc<T>;
  prefix: string;
}

function single<T>(key: string, schema: z.ZodType<T>, upgrades: Upgrade[] = []): Doc<T> {
  return { key, schema, upgrades };
}

/**
 * Marks a document as essential: once it has been stored, finding it missing is an error, and is not treated as
 * empty. `blank` is its value in a new shop.
 */
function essential<T>(doc: Doc<T>, blank: NoInfer<T>): Doc<T> {
  return { ...doc, blank };
}

function folder<T>(
  name: string,
  schema: z.ZodType<T>,
  upgrades: Upgrade[] = [],
  options: Pick<Doc<T>, 'compressAbove' | 'blank'> = {},
): Folder<T> {
  const doc = (id: string | number): Doc<T> => ({ ...single(`${name}/${id}`, schema, upgrades), ...options });
  return Object.assign(doc, { prefix: `${name}/`, schema, upgrades });
}

/** The schema of a document with no content: only its key and its existence matter. */
const marker = z.literal(true);

export const documents = {
  stock: {
    ...single('stock', storedStock, [stockTo2, stockTo3, stockTo4, stockTo5, withOptionalFields]),
    compressAbove: 30_000,
    compactForm: compactStock,
    blank: NO_STOCK,
  } satisfies Doc<Stock>,
  /** The changes that wait in the queue for the stock document. Keyed by time of arrival. */
  tickets: folder('tickets', storedTicket),
  /** The stock changes that were archived from the stock document. Keyed by a group of SKUs and the month. */
  stockHistory: folder('stock-history', z.array(storedStockChange), [withOptionalFields]),
  /**
   * Requests for an e-mail about a restock or release. Keyed by hashes of the item and of the e-mail address.
   */
  waitlist: folder('waitlist', storedWaitlistEntry),

  /** What staff have changed in the catalogue, and added to it. */
  edits: essential(
    single('edits', storedRecentEdits, [
      editsTo2,
      withOptionalFields,
      withOptionalFields,
      withOptionalFields,
    ]),
    NO_EDITS,
  ),
  /** Edits that were moved out of `edits` to keep it small: all together, and also keyed by product id. */
  archivedEdits: essential(
    single('filed-edits-all', storedEdits, [withOptionalFields, withOptionalFields]),
    NO_EDITS,
  ),
  archivedEdit: folder('filed-edits', storedEdits, [withOptionalFields, withOptionalFields], {
    compressAbove: 500,
  }),
  /** Staff's earlier saves of a product. Keyed by product id. */
  productHistory: folder('product-history', storedProductHistory),
  /** What staff have changed in the settings, pages, size guides, redirects and collections. */
  overlay: {
    ...essential(single('showcase', storedOverlay, [withOptionalFields, overlayTo3]), NO_OVERLAY),
    compressAbove: 30_000,
  },
  /** An uploaded JPEG or PNG in base64. Keyed by a hash of its content. */
  photo: folder('photos', z.string()),
  /** The pictures on other sites that the shop could not copy. */
  pictureFailures: { ...single('picture-failures', storedPictureFailures), compressAbove: 30_000 },
  discounts: {
    ...essential(
      single('discounts', z.array(storedDiscount), [discountsTo2, withOptionalFields, withOptionalFields]),
      [],
    ),
    compressAbove: 10_000,
  },
  /** A customer's claims on once-per-customer discount codes. Keyed by a hash of the e-mail address. */
  codeClaims: folder('code-claims', storedCodeClaims),
  publishing: single('publishing', storedPublishing, [withOptionalFields]),

  /** A shopping bag. Keyed by browser id. */
  bag: folder('bags', storedBag, [
    bagTo2,
    bagTo3,
    withOptionalFields,
    withOptionalFields,
    withOptionalFields,
  ]),
  checkout: folder('checkouts', storedCheckout, [
    checkoutTo2,
    checkoutTo3,
    checkoutTo4,
    checkoutTo5,
    withOptionalFields,
    withOptionalFields,
  ]),
  /**
   * Purchases of products with a limit per customer. Keyed by a hash of an e-mail, normalized address or
   * card.
   */
  purchases: folder('purchases', storedPurchases),
  strayPayments: single('stray-payments', storedStrayPayments),

  /** The order that a sale by staff became, kept so that a retry creates no second order. Keyed by sale id. */
  staffSale: folder('staff-sales', storedStaffSale),
  /** Keyed by serial, the digits of the order's number. */
  order: folder('orders', storedOrder, [
    orderTo2,
    orderTo3,
    orderTo4,
    orderTo5,
    orderTo6,
    withOptionalFields,
  ]),
  /** Derived. The index of orders that the admin lists. Keyed by page number; a page covers a range of serials. */
  orderIndex: folder(
    'order-list',
    z.array(storedOrderRow),
    [orderIndexTo2, orderIndexTo3, orderIndexTo4, orderIndexTo5, withOptionalFields, withOptionalFields],
    { compressAbove: 30_000 },
  ),
  /** Derived. A summary of each page of the order index. */
  orderIndexSummary: {
    ...single('order-volumes', z.record(z.string(), storedPageSummary), [
      orderSummaryTo2,
      withOptionalFields,
      orderSummaryTo4,
    ]),
    compressAbove: 30_000,
  },
  /**
   * Derived. For each page of the order index, a Bloom filter in base64 that lets a search skip the page. Keyed by
   * the page number divided by 100, rounded down.
   */
  orderSearch: folder(
    'order-search',
    z.record(z.string(), z.strictObject({ version: z.int(), filter: z.string() })),
  ),
  /** What the latest packing slips and labels showed. */
  printed: single('printed', storedPrinted),
  /** Stripe's fee for each order, by order serial. Keyed by month. */
  fees: folder('fees', z.record(z.string(), z.int())),

  /** A wholesale quote or pay link. Keyed by serial, the digits of its number. */
  quote: folder('quotes', storedQuote, [quoteTo2, quoteTo3, quoteTo4, withOptionalFields]),
  /** Derived. The index of quotes that the admin lists. Keyed by page number; a page covers a range of serials. */
  quoteIndex: folder('quote-index', z.array(storedQuoteRow)),
  /**
   * Derived. The last quote serial, and the serial reserved for each recent API request to create a quote. A retry with
   * the same idempotency key gets the same serial, and so creates no second quote.
   */
  quoteNumbers: single('quote-list', storedQuoteNumbers, [quoteNumbersTo2, quoteNumbersTo3]),

  /** A browser's orders and saved details. Keyed by browser id. */
  account: folder('accounts', storedAccount, [accountTo2, accountTo3]),
  /** Keyed by customer id: a hash of the lower-cased e-mail address. */
  customer: folder('mailboxes', storedCustomerRecord, [withNoRequests, customerTo3]),
  /** Derived. The list of customers. Keyed by the first character of their ids. */
  customerIndex: folder('customer-list', z.array(storedCustomerRow), [], { compressAbove: 30_000 }),
  /**
   * The progress of customers/backfill.ts, which adds existing orders and messages to their customers' records: the
   * key of the last one that it added.
   */
  customerBackfill: single('customer-backfill', z.string()),
  /** One shard of the orders imported from Shopify. Keyed by a shard number computed from the order's number. */
  importedOrders: folder('imported-orders', z.array(storedImportedOrder), [], { compressAbove: 30_000 }),
  giftCard: folder('gift-cards', storedGiftCard),
  message: folder('messages', storedMessage, [withNoRequests]),
  /** Marks a contact message that staff have yet to deal with. Keyed by message id. */
  unhandled: folder('unhandled', marker),

  /** All of a product's reviews. Keyed by product id. */
  reviews: folder('reviews', storedReviews, [reviewsTo2, withOptionalFields, withNoRequests], {
    blank: { version: 0, reviews: [], requests: [] },
  }),
  /**
   * Derived. A few of a product's reviews, so that no shopper reads them all. Keyed by product id and the slice's name,
   * such as "page-1".
   */
  reviewSlices: folder('review-slices', storedReviewSlice),
  /** The "helpful" votes on a product's reviews. Keyed by product id. */
  reviewVotes: folder('review-votes', storedVotes),
  /** Derived. Every product's rating. */
  ratings: {
    ...single('ratings', storedRatings, [withOptionalFields, withOptionalFields]),
    compressAbove: 10_000,
  },

  /** One shard of the mailing list. Keyed by a number taken from the hash of the e-mail address. */
  subscribers: folder('subscribers', storedSubscribers, [withOptionalFields], { blank: {} }),
  /**
   * Derived. By shard key: the shard's number of confirmed subscribers, and the shard's etag when they were
   * counted.
   */
  subscriberCounts: single(
    'subscriber-counts',
    z.record(z.string(), z.strictObject({ etag: z.string(), count: z.int() })),
  ),
  /** The progress of sending the e-mails about each product release (drop). */
  dropMailing: single('drop-mailing', storedDropMailing),
  /** The product releases (drops) for which staff have made an early-access link or an announcement. */
  dropPlans: essential(single('drop-plans', z.array(storedDropPlan), [withOptionalFields]), []),
  /**
   * Marks that a person has been e-mailed about a drop. Keyed by drop id and a hash of the e-mail address.
   */
  dropNotified: folder('told', marker),

  /**
   * One traffic event, such as a visit or the start of a checkout, not yet added to `traffic`. Keyed by a random
   * number.
   */
  hit: folder('hits', storedHit),
  /** The counts of traffic events, by day and source. Keyed by month. */
  traffic: folder('traffic', storedTraffic, [], { compressAbove: 30_000 }),
  /** An event that the owner's webhook has yet to accept. Keyed by the event's id. */
  webhookEvent: folder('webhook-events', z.strictObject({ email: z.string(), body: z.string() })),

  mail: folder('mail', storedMail, [mailTo2, withOptionalFields]),

  /** The job queue. Each key gives a job's due time, kind and subject. */
  job: folder('jobs', marker),
  /** The earliest day that may still have jobs. */
  jobCursor: single('job-cursor', z.string()),

  staff: essential(single('staff', storedStaff, [staffTo2, withOptionalFields]), NO_STAFF),
  /**
   * The idempotency records of recent API requests that change no document of their own, such as those that only send
   * an e-mail. Keyed by the start of the idempotency key.
   */
  requestLog: folder('requests', z.strictObject({ requests: storedRequests })),
  /** Rate-limit counters. Keyed by a hash of the limit and the client. */
  counters: folder('tallies', z.record(z.string(), z.strictObject({ count: z.int(), until: z.number() }))),
  /** Written and deleted again by the checks of storage. Keyed by a random id. */
  scratch: folder('scratch', z.int()),

  // The rest have the SAFE prefix, which puts them in a separate Blobs store that survives the loss of the main
  // one.
  health: single(`${SAFE}health`, storedHealth),
  /** Derived. */
  backupList: single(`${SAFE}backup-list`, storedBackupList),
  /** The list of the parts that make up a backup. Keyed by backup id. */
  manifest: folder(`${SAFE}manifests`, storedManifest, [], { compressAbove: 30_000 }),
  /** The progress of the shop's first backup, so that the next attempt can resume if it is interrupted. */
  unfinishedBackup: single(`${SAFE}unfinished-backup`, storedManifest),
  /** Lines of JSON, one for each document. Keyed by the time of writing and a random id. */
  backupPart: folder(`${SAFE}parts`, z.string(), [], { compressAbove: 1000 }),
  /**
   * One shard of the copies of all gift cards, which also serve as the list of cards. Keyed by a shard number
   * computed from the card's id.
   */
  giftCardCopies: folder(`${SAFE}gift-cards`, z.array(storedGiftCard), [], { compressAbove: 30_000 }),
  /** The erased customers. Keyed by a hash of the lower-cased e-mail address. */
  erasure: folder(`${SAFE}removed/customers`, storedErasure),
  /** When a member of staff was removed. Keyed by the member's id. */
  removedMember: folder(`${SAFE}removed/staff`, z.number()),
  /** When somebody left the mailing list. Keyed by subscriber id. */
  unsubscribed: folder(`${SAFE}removed/subscribers`, z.number()),
};

/** The prefix of the records of erasures, removed staff and unsubscribes, which no restore undoes. */
export const REMOVALS = `${SAFE}removed/`;

export const ESSENTIAL_DOCUMENTS = Object.values(documents).flatMap((kind): Doc<unknown>[] =>
  'key' in kind && kind.blank ? [kind] : [],
);

/**
 * The kinds of document that only earlier releases wrote. The job queue finishes the work that these
 * documents stand for, and deletes them.
 */
export const retiredDocuments = {
  outbox: folder('outbox', marker),
  orderWork: folder('order-work', marker),
  bagDay: folder('bag-days', marker),
  nextBagDay: single('next-bag-day', z.string()),
  checkoutExpiry: single(
    'checkout-sweep',
    z.strictObject({ beganAt: z.number(), after: z.string().nullable() }),
  ),
};

const ALL_KINDS = { ...documents, ...retiredDocuments };

export type Kind = keyof typeof ALL_KINDS;

const KIND_NAMES = Object.keys(ALL_KINDS) as Kind[];

/** The kind of the document with this key, if this version knows it. */
export function kindAt(key: string): Kind | undefined {
  return KIND_NAMES.find((name) => {
    const kind = ALL_KINDS[name];
    return 'key' in kind ? kind.key === key : key.startsWith(kind.prefix);
  });
}

/** The document with this key, if it is of a kind that this version knows. */
export function documentAt(key: string): Doc<unknown> | undefined {
  const name = kindAt(key);
  const kind = name && ALL_KINDS[name];
  return kind && 'prefix' in kind ? kind(key.slice(kind.prefix.length)) : kind;
}

/** The ids of a folder's documents, in order. */
export async function idsIn(store: Store, { prefix }: { prefix: string }): Promise<string[]> {
  return (await store.list(prefix)).map((key) => key.slice(prefix.length));
}
