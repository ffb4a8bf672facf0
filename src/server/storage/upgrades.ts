// The steps that upgrade stored documents from one format to the next. Each step declares the older fields
// that it needs, and passes on the others. Once released, a step never changes.
import { z } from 'zod';

export const anyObject = z.looseObject({});

const stockFormat1 = z.looseObject({
  shelf: z.record(z.string(), z.int()),
  holds: z.array(z.looseObject({ units: z.array(z.looseObject({ sku: z.string() })) })),
  sales: z.array(anyObject),
});

/** Format 1 kept a discount code's remaining uses in `shelf`, with the stock counts, under the SKU "code.NAME". */
export function stockTo2(older: unknown): unknown {
  const { shelf, holds, sales, ...rest } = stockFormat1.parse(older);
  const codeIn = (sku: string): string | undefined => /^code\.([A-Z0-9][A-Z0-9-]{1,29})$/.exec(sku)?.[1];
  const counts = Object.entries(shelf);
  return {
    ...rest,
    shelf: Object.fromEntries(counts.filter(([sku]) => !codeIn(sku))),
    usesLeft: Object.fromEntries(
      counts.filter(([sku]) => codeIn(sku)).map(([sku, left]) => [codeIn(sku), left]),
    ),
    holds: holds.map(({ units, ...hold }) => ({
      ...hold,
      units: units.filter(({ sku }) => !codeIn(sku)),
      code: units.map(({ sku }) => codeIn(sku)).find(Boolean) ?? null,
    })),
    lastCount: {},
    soldHolds: sales.map((sold) => ({ ...sold, missing: [] })),
  };
}

const checkoutFormat1 = z.looseObject({
  closed: z.boolean(),
  sale: anyObject.nullable(),
  wholesale: anyObject.nullable(),
});
export const NO_PACKING_NOTES = { phone: '', instructions: '' };

export function checkoutTo2(older: unknown): unknown {
  const { closed, sale, wholesale, ...rest } = checkoutFormat1.parse(older);
  return {
    ...rest,
    cancelled: closed,
    sold: sale && { ...sale, missing: [] },
    wholesale: wholesale && { ...wholesale, ...NO_PACKING_NOTES },
  };
}

const quoteNumbersFormat1 = z.array(z.looseObject({ summary: z.unknown() }));

/** Format 1 also held the admin's list of quotes, which is now a separate, paged index. */
export function quoteNumbersTo2(older: unknown): unknown {
  return quoteNumbersFormat1.parse(older).map(({ summary, ...number }) => number);
}

export function orderIndexTo2(older: unknown): unknown {
  return z
    .array(anyObject)
    .parse(older)
    .map((row) => ({ ...row, test: false }));
}

export function bagTo2(older: unknown): unknown {
  return { ...anyObject.parse(older), adds: [] };
}

export function accountTo2(older: unknown): unknown {
  return { ...anyObject.parse(older), mailboxes: [] };
}

export function reviewsTo2(older: unknown): unknown {
  const { reviews, ...rest } = z.looseObject({ reviews: z.array(anyObject) }).parse(older);
  return { ...rest, reviews: reviews.map((review) => ({ ...review, author: null })) };
}

export function stockTo3(older: unknown): unknown {
  return { ...anyObject.parse(older), lacking: {}, changes: [], lastChange: 0 };
}

export function checkoutTo3(older: unknown): unknown {
  const checkout = z
    .looseObject({ wholesale: z.looseObject({ quoteSerial: z.int() }).nullable() })
    .parse(older);
  return { ...checkout, quoteSerial: checkout.wholesale?.quoteSerial ?? null, entered: null };
}

export function orderIndexTo3(older: unknown): unknown {
  return z
    .array(anyObject)
    .parse(older)
    .map((row) => ({ ...row, books: null }));
}

export function orderSummaryTo2(older: unknown): unknown {
  const pages = Object.entries(z.record(z.string(), anyObject).parse(older));
  return Object.fromEntries(pages.map(([page, summary]) => [page, { ...summary, books: null }]));
}

export function quoteTo2(older: unknown): unknown {
  return { ...anyObject.parse(older), history: [], isRetail: false };
}

const editsFormat1 = z.looseObject({
  overrides: z.record(z.string(), anyObject),
  created: z.array(anyObject),
});

export function editsTo2(older: unknown): unknown {
  const { overrides, created, ...rest } = editsFormat1.parse(older);
  const unsigned = (edit: object): object => ({ ...edit, lastSave: null });
  return {
    ...rest,
    overrides: Object.fromEntries(Object.entries(overrides).map(([id, edit]) => [id, unsigned(edit)])),
    created: created.map(unsigned),
  };
}

/** The upgrade step for a format that only gained optional fields: the data stays as it is. */
export function withOptionalFields(older: unknown): unknown {
  return older;
}

export function stockTo4(older: unknown): unknown {
  return { ...anyObject.parse(older), usesFrom: {}, unpaid: {}, queue: { lease: null, decided: [] } };
}

export function discountsTo2(older: unknown): unknown {
  return z
    .array(anyObject)
    .parse(older)
    .map((discount) => ({ ...discount, oncePerCustomer: false, products: [], categories: [] }));
}

/**
 * Adds `delivery` and the address's country to a checkout or order. Before shipping rates were introduced,
 * every address was in the United States.
 */
export function withDelivery(older: unknown): Record<string, unknown> {
  const { customer, ...rest } = z
    .looseObject({ customer: z.looseObject({ address: anyObject }).nullable() })
    .parse(older);
  return {
    ...rest,
    customer: customer && { ...customer, address: { ...customer.address, country: 'US' } },
    delivery: { rate: null, phone: '', note: '' },
  };
}

export function checkoutTo4(older: unknown): unknown {
  const checkout = withDelivery(older);
  return { ...checkout, usesCode: checkout.discount !== null, deals: {}, lastDeal: null };
}

/** Format 4 called a payment attempt a deal. */
export function checkoutTo5(older: unknown): unknown {
  const { deals, lastDeal, ...checkout } = anyObject.parse(older);
  return { ...checkout, attempts: deals, attemptId: lastDeal, taxCalculations: [], replaces: [] };
}

export function accountTo3(older: unknown): unknown {
  const account = z
    .looseObject({ address: z.looseObject({ saved: anyObject.optional() }).optional() })
    .parse(older);
  const saved = account.address?.saved;
  return saved ? { ...account, address: { saved: { ...saved, country: 'US' } } } : account;
}

export function orderIndexTo4(older: unknown): unknown {
  return z
    .array(z.looseObject({ books: anyObject.nullable() }))
    .parse(older)
    .map(({ books, ...row }) => ({
      ...row,
      books: books && { ...books, rate: null, waitsForPickUp: false },
    }));
}

export function quoteTo3(older: unknown): unknown {
  return { ...anyObject.parse(older), taxExempt: false };
}

/** Format 1 stored the number of tries in the e-mail. The e-mail's job now counts them. */
export function mailTo2(older: unknown): unknown {
  const { tries, ...mail } = anyObject.parse(older);
  return mail;
}

/**
 * The upgrade step for a format that gained `requests`, the idempotency records of changes to the document.
 */
export function withNoRequests(older: unknown): unknown {
  return { ...anyObject.parse(older), requests: [] };
}

/**
 * Discards format 2's `adds`. Each was a hash of an API request's id together with its contents, so no idempotency key
 * can be recovered from it.
 */
export function bagTo3(older: unknown): unknown {
  const { adds, ...bag } = anyObject.parse(older);
  return withNoRequests(bag);
}

const stockFormat4 = z.looseObject({
  shelf: anyObject,
  moves: z.array(z.object({ id: z.string(), at: z.number(), made: z.boolean() })),
});

/**
 * Format 4 kept its idempotency records in `moves`. The `id` of a delivery or write-off there was the idempotency key,
 * a dash and a hash.
 */
export function stockTo5(older: unknown): unknown {
  const { moves, ...stock } = stockFormat4.parse(older);
  const requests = moves.map(({ id, at, made }) => ({
    key: id.replace(/^([0-9a-f]{12})-[0-9a-f]{8}$/, '$1'),
    fingerprint: null,
    at,
    result: made,
  }));
  // Format 4 did not record which SKUs had sold since staff last counted them, so assume that all have.
  return {
    ...stock,
    requests,
    soldSinceCount: Object.keys(stock.shelf),
    preOrders: {},
    lacksOlderShortfalls: true,
  };
}

export function quoteTo4(older: unknown): unknown {
  return { ...anyObject.parse(older), requests: [], transfer: null };
}

/**
 * Format 2 listed the latest serials, each with a hash of the API request that took it. The hashes are discarded,
 * because the quotes of that time hold no idempotency record to check a retry against.
 */
export function quoteNumbersTo3(older: unknown): unknown {
  const numbers = z.array(z.looseObject({ serial: z.int() })).parse(older);
  return { lastSerial: numbers.at(-1)?.serial ?? 1000, requests: [] };
}

const staffFormat1 = z.looseObject({
  members: z.array(z.looseObject({ links: z.array(z.looseObject({ usedAs: z.string().nullable() })) })),
});

/** Format 1 kept a sign-in link after its use, with the ids of the requests that mailed and used it. */
export function staffTo2(older: unknown): unknown {
  const { members, ...staff } = staffFormat1.parse(older);
  return withNoRequests({
    ...staff,
    members: members.map((member) => ({
      ...member,
      links: member.links.filter(({ usedAs }) => !usedAs).map(({ askedAs, usedAs, ...link }) => link),
    })),
  });
}

const orderSummaryFormat3 = z.record(
  z.string(),
  z.looseObject({
    salesByDay: z.record(z.string(), z.looseObject({ orders: z.int() })),
    counts: z.looseObject({ open: z.int() }),
    books: z.looseObject({ counts: anyObject }).nullable(),
  }),
);

/**
 * Drops format 3's daily money totals, which the sales report computes for itself. Format 3 did not count the
 * orders that are short of stock (`lacking`), so a page with open orders has its figures (`books`) cleared, to be
 * recomputed.
 */
export function orderSummaryTo4(older: unknown): unknown {
  const pages = Object.entries(orderSummaryFormat3.parse(older)).map(([page, { salesByDay, ...summary }]) => {
    const days = Object.entries(salesByDay).map(([day, { orders }]) => [day, orders]);
    const { preOrdersByDay, ...kept } = { preOrdersByDay: null, counts: {}, ...summary.books };
    const books =
      summary.books && summary.counts.open === 0
        ? { ...kept, counts: { ...kept.counts, lacking: 0, preorder: 0, test: 0 } }
        : null;
    return [page, { ...summary, books, ordersByDay: Object.fromEntries(days) }];
  });
  return Object.fromEntries(pages);
}

/**
 * In format 4, a pre-order waited until a date, `packFrom`. In format 5, it waits until its goods arrive. So the
 * figures (`books`) of a row with `packFrom` are cleared, to be recomputed from the order.
 */
export function orderIndexTo5(older: unknown): unknown {
  return z
    .array(z.looseObject({ books: anyObject.nullable() }))
    .parse(older)
    .map((row) => (row.books?.packFrom ? { ...row, books: null } : row));
}

/**
 * Format 2 only listed the orders placed with an e-mail address, for "Find my orders". The new fields start empty,
 * and customers/backfill.ts fills them in from the stored orders and messages.
 */
export function customerTo3(older: unknown): unknown {
  const lists = { orders: [], importedOrders: [], messageIds: [], tags: [] };
  return {
    ...anyObject.parse(older),
    ...lists,
    version: 0,
    email: '',
    name: '',
    note: '',
    imported: null,
    isBeingErased: false,
  };
}

const overlayFormat2 = z.object({
  announcement: anyObject,
  hero: anyObject,
  collections: z.array(z.looseObject({ slug: z.string() })),
});

/** Format 2 held only the announcement, the hero and a list of collections, and kept no history. */
export function overlayTo3(older: unknown): unknown {
  const { announcement, hero, collections } = overlayFormat2.parse(older);
  const bySlug = collections.map(({ slug, deleted, ...fields }) => [slug, deleted ? null : fields]);
  const patch = { settings: { announcement, hero }, collections: Object.fromEntries(bySlug) };
  return { revision: 0, patch, history: [] };
}
