// Everything that the shop stores, and where. No key is also the folder of another, and none ever changes.
import { z } from 'zod';
import { storedBag } from '../../domain/bag/bag.stored.ts';
import { storedEdits, storedProductHistory, storedRecentEdits } from '../../domain/catalogue/edits.stored.ts';
import { storedCheckout } from '../../domain/checkout/checkout.stored.ts';
import { storedPurchases } from '../../domain/checkout/purchases.stored.ts';
import { storedStrayPayments } from '../../domain/checkout/stray-payments.stored.ts';
import { storedTicket } from '../../domain/checkout/ticket.stored.ts';
import { storedAccount, storedMailbox } from '../../domain/customers/account.stored.ts';
import { storedMessage } from '../../domain/customers/message.stored.ts';
import { storedCodeClaims, storedDiscount } from '../../domain/discounts/discount.stored.ts';
import { storedDropPlan } from '../../domain/drops/drop.stored.ts';
import { storedRequests } from '../../domain/idempotency.stored.ts';
import { storedMail } from '../../domain/mail/mail.stored.ts';
import { storedOrderRow, storedPageSummary } from '../../domain/orders/list/order-index.stored.ts';
import { storedOrder } from '../../domain/orders/order.stored.ts';
import { storedPublishing } from '../../domain/publishing/publishing.stored.ts';
import {
  storedRatings,
  storedReviews,
  storedReviewSlice,
  storedVotes,
} from '../../domain/reviews/review.stored.ts';
import { storedOverlays } from '../../domain/showcase/showcase.stored.ts';
import { storedStaff } from '../../domain/staff/staff.stored.ts';
import { storedStock, storedStockChange } from '../../domain/stock/stock.stored.ts';
import { storedWaitlistEntry } from '../../domain/stock/waitlist.stored.ts';
import { storedSubscribers } from '../../domain/subscribers/subscriber.stored.ts';
import { storedQuote, storedQuoteNumbers, storedQuoteRow } from '../../domain/wholesale/quote.stored.ts';
import type { Doc, Upgrade } from './format.ts';
import { orderTo2, orderTo3, orderTo4 } from './order-upgrades.ts';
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
  discountsTo2,
  editsTo2,
  mailTo2,
  orderIndexTo2,
  orderIndexTo3,
  orderIndexTo4,
  orderSummaryTo2,
  orderSummaryTo4,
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

function folder<T>(
  name: string,
  schema: z.ZodType<T>,
  upgrades: Upgrade[] = [],
  options: Pick<Doc<T>, 'compressAbove'> = {},
): Folder<T> {
  const doc = (id: string | number): Doc<T> => ({ ...single(`${name}/${id}`, schema, upgrades), ...options });
  return Object.assign(doc, { prefix: `${name}/`, schema, upgrades });
}

/** A document that says all it has to say by existing. */
const marker = z.literal(true);

export const documents = {
  stock: {
    ...single('stock', storedStock, [stockTo2, stockTo3, stockTo4, stockTo5]),
    compressAbove: 30_000,
    compactForm: compactStock,
  },
  /** By time of arrival: the changes that wait for their turn at the stock. */
  tickets: folder('tickets', storedTicket),
  /** By a group of SKUs, and the month: the changes that have left the stock document. */
  stockHistory: folder('stock-history', z.array(storedStockChange)),
  /** By what is waited for, and a hash of the e-mail. */
  waitlist: folder('waitlist', storedWaitlistEntry),

  /** What staff have changed in the catalogue, and added to it. */
  edits: single('edits', storedRecentEdits, [editsTo2, withOptionalFields]),
  /** Those that have been moved out of it to keep it small: all together, and by product id. */
  archivedEdits: single('filed-edits-all', storedEdits),
  archivedEdit: folder('filed-edits', storedEdits, [], { compressAbove: 500 }),
  /** By product id. */
  productHistory: folder('product-history', storedProductHistory),
  /** What they have changed in the announcement, the hero and the collections. */
  overlays: single('showcase', storedOverlays),
  /** By a hash of its content: a JPEG in base64. */
  photo: folder('photos', z.string()),
  discounts: single('discounts', z.array(storedDiscount), [discountsTo2]),
  /** By a hash of a customer's e-mail. */
  codeClaims: folder('code-claims', storedCodeClaims),
  publishing: single('publishing', storedPublishing),

  /** By browser id. */
  bag: folder('bags', storedBag, [bagTo2, bagTo3]),
  checkout: folder('checkouts', storedCheckout, [checkoutTo2, checkoutTo3, checkoutTo4]),
  /** By a hash of an e-mail address, a door or a card. */
  purchases: folder('purchases', storedPurchases),
  strayPayments: single('stray-payments', storedStrayPayments),

  /** By serial. */
  order: folder('orders', storedOrder, [orderTo2, orderTo3, orderTo4, orderTo5]),
  /** Derived. By page: the admin's list of orders. */
  orderIndex: folder('order-list', z.array(storedOrderRow), [orderIndexTo2, orderIndexTo3, orderIndexTo4]),
  /** Derived. A summary of each of those pages. */
  orderIndexSummary: single('order-volumes', z.record(z.string(), storedPageSummary), [
    orderSummaryTo2,
    withOptionalFields,
    orderSummaryTo4,
  ]),
  /** By month, then serial: what Stripe kept of each order. */
  fees: folder('fees', z.record(z.string(), z.int())),

  /** By serial. */
  quote: folder('quotes', storedQuote, [quoteTo2, quoteTo3, quoteTo4]),
  /** Derived. By page: the admin's list of quotes. */
  quoteIndex: folder('quote-index', z.array(storedQuoteRow)),
  /** Derived. */
  quoteNumbers: single('quote-list', storedQuoteNumbers, [quoteNumbersTo2, quoteNumbersTo3]),

  /** By browser id: its orders, and the details that it saved. */
  account: folder('accounts', storedAccount, [accountTo2, accountTo3]),
  /** By a hash of the lower-cased e-mail: its orders, for "Find my orders". */
  mailbox: folder('mailboxes', storedMailbox, [withNoRequests]),
  message: folder('messages', storedMessage),
  /** By message id: the messages that staff have yet to deal with. */
  unhandled: folder('unhandled', marker),

  /** By product id. */
  reviews: folder('reviews', storedReviews, [reviewsTo2, withOptionalFields, withNoRequests]),
  /** Derived. By product id and a name: a few of those, so that no shopper reads them all. */
  reviewSlices: folder('review-slices', storedReviewSlice),
  /** By product id. */
  reviewVotes: folder('review-votes', storedVotes),
  /** Derived. */
  ratings: { ...single('ratings', storedRatings, [withOptionalFields]), compressAbove: 10_000 },

  /** By the start of a hash of the e-mail. */
  subscribers: folder('subscribers', storedSubscribers),
  /** The drops for which staff have made an early link or an announcement. */
  dropPlans: single('drop-plans', z.array(storedDropPlan)),
  /** By drop, and a hash of the e-mail: who has been told of it. */
  dropNotified: folder('told', marker),

  mail: folder('mail', storedMail, [mailTo2]),

  /** The job queue. Each key gives a job's due time, kind and subject. */
  job: folder('jobs', marker),
  /** The earliest day that may still have jobs. */
  jobCursor: single('job-cursor', z.string()),

  staff: single('staff', storedStaff, [staffTo2]),
  /** By the start of their key: the latest requests that have no document of their own to be listed in. */
  requestLog: folder('requests', z.strictObject({ requests: storedRequests })),
  /** For rate limits, by a hash of the limit and the client. */
  counters: folder('tallies', z.record(z.string(), z.strictObject({ count: z.int(), until: z.number() }))),
};

/** The kinds that only earlier releases wrote. The job queue finishes the work that they stand for, and deletes them. */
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

/** The document with this key, if it is of a kind that this version knows. */
export function documentAt(key: string): Doc<unknown> | undefined {
  for (const kind of Object.values({ ...documents, ...retiredDocuments })) {
    if ('key' in kind && kind.key === key) return kind;
    if ('prefix' in kind && key.startsWith(kind.prefix)) return kind(key.slice(kind.prefix.length));
  }
  return undefined;
}

/** The ids of a folder's documents, in order. */
export async function idsIn(store: Store, { prefix }: { prefix: string }): Promise<string[]> {
  return (await store.list(prefix)).map((key) => key.slice(prefix.length));
}
