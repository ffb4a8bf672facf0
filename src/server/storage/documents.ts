// Everything that the shop stores, and where. No key is also the folder of another.
import { z } from 'zod';
import { bagSchema } from '../../domain/bag/bag.stored.ts';
import { editsSchema } from '../../domain/catalogue/edits.stored.ts';
import { checkoutSchema } from '../../domain/checkout/checkout.stored.ts';
import { accountSchema, mailboxSchema } from '../../domain/customers/account.schema.ts';
import { messageSchema } from '../../domain/customers/message.schema.ts';
import { discountSchema } from '../../domain/discounts/discount.schema.ts';
import { mailSchema } from '../../domain/mail/mail.stored.ts';
import { orderRowSchema, volumeSummarySchema } from '../../domain/orders/order-index.stored.ts';
import { orderSchema } from '../../domain/orders/order.stored.ts';
import { publishingSchema } from '../../domain/publishing/publishing.schema.ts';
import { ratingSchema, storedReviewSchema } from '../../domain/reviews/review.schema.ts';
import { stockSchema } from '../../domain/stock/stock.stored.ts';
import { quoteRowSchema, quoteSchema } from '../../domain/wholesale/quote.schema.ts';
import type { Doc, Store } from './store.ts';

interface Folder<T> {
  (id: string | number): Doc<T>;
  prefix: string;
}

function folder<T>(name: string, schema: z.ZodType<T>): Folder<T> {
  const doc = (id: string | number): Doc<T> => ({ key: `${name}/${id}`, schema });
  return Object.assign(doc, { prefix: `${name}/` });
}

/** A document that says all it has to say by existing. */
const marker = z.literal(true);

export const docs = {
  stock: { key: 'stock', schema: stockSchema },
  /** By browser id. */
  bag: folder('bags', bagSchema),
  /** By day and browser id: the bags to look at when that day is long enough ago. */
  bagDay: folder('bag-days', marker),
  /** The earliest of those days that may still have bags. */
  nextBagDay: { key: 'next-bag-day', schema: z.iso.date() },
  /** Rate limits' counts, by a hash of the limit and the client. */
  tallies: folder('tallies', z.record(z.string(), z.object({ count: z.int(), until: z.number() }))),
  /** By browser id: its orders, and the details that it saved. */
  account: folder('accounts', accountSchema),
  /** By a hash of the lower-cased e-mail: its orders, for "Find my orders". */
  mailbox: folder('mailboxes', mailboxSchema),
  checkout: folder('checkouts', checkoutSchema),
  /** By serial. */
  order: folder('orders', orderSchema),
  /** The admin's list of orders, in volumes, and a summary of each volume. */
  orderVolume: folder('order-list', z.array(orderRowSchema)),
  orderVolumes: { key: 'order-volumes', schema: z.record(z.string(), volumeSummarySchema) },
  /** By serial, time and a random id: changes to orders that may not have been followed through. */
  orderWork: folder('order-work', marker),
  /** By serial. */
  quote: folder('quotes', quoteSchema),
  /** Every quote in brief, oldest first. It also hands out their numbers. */
  quoteList: { key: 'quote-list', schema: z.array(quoteRowSchema) },
  /** What staff have changed in the catalogue, and added to it. */
  edits: { key: 'edits', schema: editsSchema },
  /** By a hash of its content: a JPEG in base64. */
  photo: folder('photos', z.string()),
  discounts: { key: 'discounts', schema: z.array(discountSchema) },
  publishing: { key: 'publishing', schema: publishingSchema },
  mail: folder('mail', mailSchema),
  /** By mail id: the mail that is still to be sent. */
  outbox: folder('outbox', marker),
  /** By product id, oldest first. */
  reviews: folder('reviews', z.object({ version: z.int(), reviews: z.array(storedReviewSchema) })),
  /** Each product's rating, and the version of its reviews that it was worked out from. */
  ratings: {
    key: 'ratings',
    schema: z.record(
      z.string(),
      z.object({ version: z.int(), reviewedAt: z.number(), rating: ratingSchema }),
    ),
  },
  message: folder('messages', messageSchema),
  /** By message id: the messages that staff have yet to deal with. */
  unhandled: folder('unhandled', marker),
  waitlist: folder('waitlist', z.object({ email: z.string(), mailId: z.string() })),
};

/** The ids of a folder's documents, in order. */
export async function idsIn(store: Store, { prefix }: { prefix: string }): Promise<string[]> {
  return (await store.list(prefix)).map((key) => key.slice(prefix.length));
}
