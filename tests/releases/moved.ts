// Where today's formats keep what each release stored. In any kind of document that is not named, nothing has moved.

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const isCode = (sku) => sku.startsWith('code.');

/** By release, and by the first part of a key: from what that release stored to what the next one made of it. */
const MOVED = {
  1: {
    stock: ({ shelf, holds, sales, ...rest }) => ({
      ...rest,
      shelf: Object.fromEntries(Object.entries(shelf).filter(([sku]) => !isCode(sku))),
      usesLeft: { 'TEN-OFF': 2, FIVE: 999_999 },
      holds: holds.map((hold, index) => ({
        ...hold,
        units: hold.units.filter(({ sku }) => !isCode(sku)),
        code: index === 0 ? 'TEN-OFF' : null,
      })),
      soldHolds: sales,
    }),
    orders: ({ shipment, ...rest }) => ({ ...rest, shipments: shipment ? [shipment] : [] }),
    checkouts: ({ closed, sale, ...rest }) => ({ ...rest, cancelled: closed, sold: sale }),
    // The summaries that it also had are derived from the quotes.
    'quote-list': (rows) => rows.map(({ serial, fingerprint }) => ({ serial, fingerprint })),
  },
  // Each kind's own way of recognising a repeated request became its `requests`.
  2: {
    stock: ({ moves, ...rest }) => ({
      ...rest,
      requests: moves.map(({ at, made }) => ({ at, result: made })),
    }),
    checkouts: ({ deals = {}, lastDeal = null, ...rest }) => ({
      ...rest,
      attempts: deals,
      attemptId: lastDeal,
    }),
    bags: ({ adds, ...rest }) => rest,
    // `restocked` repeated what the stock history says.
    orders: ({ restocked, shipments, refunds, exchanged, ...rest }) => ({
      ...rest,
      shipments: shipments.map(({ id, ...shipment }) => shipment),
      refunds: refunds.map(({ choices, ...refund }) => refund),
      exchanged: exchanged.map(({ choices, told, ...exchange }) => exchange),
    }),
    'quote-list': (rows) => ({ lastSerial: rows.at(-1).serial }),
    staff: ({ members, ...rest }) => ({
      ...rest,
      members: members.map((member) => ({
        ...member,
        links: member.links.filter(({ usedAs }) => !usedAs).map(({ hash, until }) => ({ hash, until })),
      })),
    }),
    // Each day's money is derived from the orders, and so are the figures of a page with open orders.
    'order-volumes': (pages) =>
      mapValues(pages, ({ salesByDay, books, ...rest }) => ({
        ...rest,
        books: rest.counts.open > 0 ? null : books,
        ordersByDay: mapValues(salesByDay, ({ orders }) => orders),
      })),
    showcase: ({ announcement, hero, collections }) => ({
      patch: {
        settings: { announcement, hero },
        collections: Object.fromEntries(collections.map(({ slug, ...fields }) => [slug, fields])),
      },
    }),
    // Its job counts the tries.
    mail: ({ tries, ...rest }) => rest,
  },
};

export function asStoredToday(release, key, data) {
  const [kind] = key.split('/');
  return Object.entries(MOVED)
    .filter(([from]) => Number(from) >= Number(release))
    .reduce((moved, [, kinds]) => kinds[kind]?.(moved) ?? moved, data);
}
