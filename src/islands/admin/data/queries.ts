// Every query that the admin's screens make, each with its cache key.
import { infiniteQueryOptions, keepPreviousData, queryOptions } from '@tanstack/react-query';
import { admin } from '../../../client/admin/admin-api.ts';
import { api, read, type Sent } from '../../../client/api.ts';
import type { CustomerSort } from '../../../domain/customer-records/customer-list.ts';
import type { OrderView } from '../../../domain/orders/order-view.ts';
import type { SiteStatus } from '../../../domain/publishing/publishing.ts';
import type { Range } from '../../../domain/reports/report.ts';
import type { PackingOrder } from '../../../domain/staff/packing.ts';
import type { BackupList } from '../../../server/api/admin/backups.ts';
import type { ListedOrders, PackingList, OrderQuery } from '../../../server/orders/order-list.ts';
import { readAllProducts } from './product-requests.ts';

const REVIEWS_PER_PAGE = 20;

/**
 * Where a page of the order list starts: `after` an order if the oldest come first, and otherwise `before` an
 * order.
 */
type OrderPaging = { first: 'oldest'; after: string | undefined } | { before: string | undefined };

type OrdersQuery = { filter: OrderQuery['filter']; search: string } & OrderPaging;

/**
 * Reads a page of orders. One API call searches only part of a long order history, so this calls again until it
 * gets some rows or reaches the end.
 */
async function readOrders(query: OrdersQuery): Promise<ListedOrders | PackingList> {
  const page = await read<ListedOrders | PackingList>(() => admin.orders.$get({ query }));
  if (page.rows.length > 0 || page.next === null || query.filter.startsWith('imported')) return page;
  const later = await readOrders(
    'first' in query ? { ...query, after: String(page.next) } : { ...query, before: String(page.next) },
  );
  return 'counts' in page ? { ...later, imported: page.imported } : later;
}

/**
 * The `enabled` option for the query of a quote or product, whose form sends the record's revision number with
 * each save. The record loads once and is never refreshed in the background. A refresh would bring a newer
 * revision number, and the server could then not detect a conflict with a colleague's save.
 */
const untilLoaded = ({ state }: { state: { data: unknown } }): boolean => state.data === undefined;

/**
 * The queries of one order, quote or product take `screenKey`, which identifies the screen that shows the record. Each opening
 * of a screen has a new key, so a form never starts from the copy that an earlier visit left in the cache.
 */
export const queries = {
  today: queryOptions({ queryKey: ['today'], queryFn: () => read(() => admin.today.$get()) }),
  inventory: queryOptions({ queryKey: ['inventory'], queryFn: () => read(() => admin.inventory.$get()) }),
  quotes: (before: string | undefined) =>
    queryOptions({
      queryKey: ['quotes', before],
      queryFn: () => read(() => admin.quotes.$get({ query: { before } })),
    }),
  unsentMail: queryOptions({ queryKey: ['unsentMail'], queryFn: () => read(() => admin.mail.$get()) }),
  showcase: queryOptions({ queryKey: ['showcase'], queryFn: () => read(() => admin.showcase.$get()) }),
  settings: queryOptions({
    queryKey: ['settings'],
    queryFn: () => read(() => admin.settings.$get()),
  }),
  drops: queryOptions({ queryKey: ['drops'], queryFn: () => read(() => admin.drops.$get()) }),
  codes: queryOptions({ queryKey: ['codes'], queryFn: () => read(() => admin.codes.$get()) }),
  staff: queryOptions({ queryKey: ['staff'], queryFn: () => read(() => admin.staff.$get()) }),

  products: queryOptions({ queryKey: ['products'], queryFn: () => readAllProducts() }),

  pictures: queryOptions({
    queryKey: ['pictures'],
    queryFn: async () => (await read(() => admin.products.$get({ query: { limit: '0' } }))).pictures,
    refetchInterval: ({ state }) => (state.data?.isCopying ? 3000 : false),
  }),

  backups: queryOptions({
    queryKey: ['backups'],
    queryFn: () => read(() => admin.backups.$get() as Sent<BackupList>),
    refetchInterval: ({ state }) => (state.data?.running ? 2000 : false),
  }),

  siteStatus: queryOptions({
    queryKey: ['siteStatus'],
    queryFn: (): Promise<SiteStatus> => read(() => admin.publish.$get()),
    refetchInterval: ({ state }) => pollingInterval(state.data),
  }),

  publicProducts: queryOptions({
    queryKey: ['publicProducts'],
    queryFn: () => read(() => api.products.$get()),
  }),

  publicProduct: (id: string) =>
    queryOptions({
      queryKey: ['publicProduct', id],
      queryFn: () => read(() => api.products[':id'].$get({ param: { id } })),
    }),

  /** The result includes its `filter`, because the previous filter's orders stay on screen while new ones load. */
  orders: (query: OrdersQuery) =>
    queryOptions({
      queryKey: ['orders', query],
      queryFn: async () => ({ ...(await readOrders(query)), filter: query.filter }),
      placeholderData: keepPreviousData,
    }),

  customers: (query: { search: string; sort: CustomerSort; cursor: string | undefined }) =>
    queryOptions({
      queryKey: ['customers', query],
      queryFn: () => read(() => admin.customers.$get({ query })),
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) => (state.data?.isComplete === false ? 3000 : false),
    }),

  customer: (id: string) =>
    queryOptions({
      queryKey: ['customer', id],
      queryFn: () => read(() => admin.customers[':id'].$get({ param: { id } })),
    }),

  giftCards: (query: { search: string; cursor?: string | undefined }) =>
    queryOptions({
      queryKey: ['giftCards', query],
      queryFn: () => read(() => admin['gift-cards'].$get({ query })),
      placeholderData: keepPreviousData,
    }),

  order: (serial: string, screenKey: number) =>
    queryOptions({
      queryKey: ['order', serial, screenKey],
      queryFn: (): Promise<OrderView | PackingOrder> =>
        read(() => admin.orders[':serial'].$get({ param: { serial } })),
    }),

  quote: (serial: string, screenKey: number) =>
    queryOptions({
      queryKey: ['quote', serial, screenKey],
      queryFn: () => read(() => admin.quotes[':serial'].$get({ param: { serial } })),
      enabled: untilLoaded,
    }),

  product: (id: string, screenKey: number) =>
    queryOptions({
      queryKey: ['product', id, screenKey],
      queryFn: () => read(() => admin.products[':id'].$get({ param: { id } })),
      enabled: untilLoaded,
    }),

  stockHistory: (query: { sku: string; before: string | undefined }) =>
    queryOptions({
      queryKey: ['stockHistory', query],
      queryFn: () => read(() => admin.inventory.history.$get({ query })),
    }),

  messages: (handled: boolean, from: string | undefined) =>
    queryOptions({
      queryKey: ['messages', handled, from],
      queryFn: () => read(() => admin.messages.$get({ query: { handled: String(handled), from } })),
      placeholderData: keepPreviousData,
    }),

  /**
   * The API takes a limit and no cursor, so each page of reviews includes the earlier pages. Only the last page
   * is kept.
   */
  reviews: (productId: string) =>
    infiniteQueryOptions({
      queryKey: ['reviews', productId],
      queryFn: ({ pageParam: limit }) =>
        read(() => admin.reviews.$get({ query: { productId, limit: String(limit) } })),
      initialPageParam: REVIEWS_PER_PAGE,
      getNextPageParam: ({ reviews, total }, _pages, limit) =>
        reviews.length < total ? limit + REVIEWS_PER_PAGE : null,
      maxPages: 1,
      select: ({ pages }) => pages.at(-1),
      placeholderData: keepPreviousData,
    }),

  report: ({ from, to }: Range, extra?: 'sources') =>
    queryOptions({
      queryKey: ['report', from, to, extra],
      queryFn: () => read(() => admin.report.$get({ query: { from, to, with: extra } })),
    }),
};

/**
 * Milliseconds between checks of the site's status. Each check is a billed function call, so a site that is
 * up to date is checked seldom: only a timed sale or a colleague's save can make it out of date.
 */
function pollingInterval(status: SiteStatus | undefined): number {
  if (status?.state === 'current') return 300_000;
  return status?.state === 'building' ? 3000 : 30_000;
}
