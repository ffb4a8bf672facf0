// How backups and restores treat each kind of document, and how it is described to the shop's owner.
import { kindAt, type Kind } from './documents.ts';

/**
 * - record: says what has happened. A restore puts it back if it is lost, and never undoes it.
 * - setting: staff chose it. It is like a record, but going back to a backup undoes it.
 * - temporary: the shop deletes it when done with it, so a missing one is put back only if everything was lost.
 * - disposable: can be rebuilt, or done without. It is not backed up.
 */
export type Role = 'record' | 'setting' | 'temporary' | 'disposable';

const SELLING = 'Nothing can be bought';
const NEEDED_TO_SELL: Kind[] = ['stock', 'edits', 'archivedEdits', 'archivedEdit', 'discounts'];

/**
 * Each kind's role, its name for the owner, and what stops working while it cannot be read. A # in the name is
 * replaced by the document's id.
 */
const KINDS: Record<Kind, [role: Role, name?: string, stops?: string]> = {
  stock: ['record', 'the stock', SELLING],
  tickets: ['disposable'],
  stockHistory: ['record', 'a month of stock history'],
  waitlist: ['temporary', 'a back-in-stock request'],
  edits: ['record', "staff's edits to products", SELLING],
  archivedEdits: ['record', "staff's earlier edits to products", 'Products cannot be listed or edited'],
  archivedEdit: ['record', 'the edits to product #', 'That product cannot be bought'],
  productHistory: ['record', 'the history of product #'],
  overlay: ['setting', "staff's settings and pages", 'The site cannot be rebuilt'],
  photo: ['record', 'an uploaded photo'],
  pictureFailures: ['record', 'the list of pictures that could not be copied'],
  discounts: ['setting', 'the discount codes', 'A bag with a code cannot be bought'],
  codeClaims: ['record', "a customer's used codes"],
  publishing: ['record', 'the record of site builds', 'The site is not rebuilt after a save'],
  bag: ['temporary', "a shopper's bag"],
  checkout: ['temporary', 'a checkout'],
  purchases: ['record', "a customer's purchases of limited products"],
  strayPayments: ['record', 'the list of payments with no order'],
  staffSale: ['record', 'the record of a sale by staff'],
  order: ['record', 'order #', 'That order cannot be opened, shipped or refunded'],
  orderIndex: ['disposable'],
  orderIndexSummary: ['disposable'],
  orderSearch: ['disposable'],
  printed: ['disposable'],
  fees: ['record', "Stripe's fees for #"],
  quote: ['record', 'quote #', 'That quote cannot be opened or paid'],
  quoteIndex: ['disposable'],
  quoteNumbers: ['disposable'],
  account: ['record', "a shopper's account"],
  customer: ['record', "a customer's record"],
  customerIndex: ['disposable'],
  customerBackfill: ['disposable'],
  importedOrders: ['record', 'some of the imported orders'],
  giftCard: ['record', 'a gift card'],
  giftCardCopies: ['disposable'],
  message: ['record', 'a message'],
  unhandled: ['temporary'],
  reviews: ['record', 'the reviews of product #', 'Those reviews do not show'],
  reviewSlices: ['disposable'],
  reviewVotes: ['record', 'the votes on the reviews of product #'],
  ratings: ['disposable'],
  subscribers: ['record', 'a part of the mailing list', 'Those subscribers get no mail'],
  subscriberCounts: ['disposable'],
  dropMailing: ['disposable'],
  dropPlans: ['setting', 'the plans for drops', 'Early links and announcements do not work'],
  dropNotified: ['temporary'],
  hit: ['disposable'],
  traffic: ['record', 'the count of visits in #'],
  webhookEvent: ['temporary', 'an event for the webhook'],
  mail: ['record', 'an e-mail'],
  job: ['temporary'],
  jobCursor: ['disposable'],
  staff: ['record', 'the staff list', 'Only the admin password opens the admin'],
  requestLog: ['disposable'],
  counters: ['disposable'],
  scratch: ['disposable'],
  health: ['disposable'],
  backupList: ['disposable'],
  manifest: ['disposable'],
  unfinishedBackup: ['disposable'],
  backupPart: ['disposable'],
  erasure: ['record', 'the record of an erasure'],
  removedMember: ['record', 'the record of a removal from the staff'],
  unsubscribed: ['record', 'the record of an unsubscribe'],
  outbox: ['temporary'],
  orderWork: ['temporary'],
  bagDay: ['temporary'],
  nextBagDay: ['temporary'],
  checkoutExpiry: ['temporary'],
};

/** A document of an unknown kind, which a later version may have stored, counts as a record. */
export function roleAt(key: string): Role {
  const kind = kindAt(key);
  return kind ? KINDS[kind][0] : 'record';
}

/** The document's name for the owner, such as "order 100002". */
export function nameOf(key: string): string {
  const kind = kindAt(key);
  return (kind && KINDS[kind][1]?.replace('#', key.slice(key.lastIndexOf('/') + 1))) ?? key;
}

/** Says that a document cannot be read, and what that stops. */
export function describeDamage(key: string): string {
  const kind = kindAt(key);
  const stops = kind && KINDS[kind][2];
  return `The shop cannot read ${nameOf(key)} (${key}).${stops ? ` ${stops}.` : ''}`;
}

export function stopsSelling(key: string): boolean {
  const kind = kindAt(key);
  return kind !== undefined && NEEDED_TO_SELL.includes(kind);
}
