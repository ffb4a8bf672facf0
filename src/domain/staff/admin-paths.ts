import { collectionPath } from '../showcase/collections.ts';

// The URL paths of the admin's screens, for links in the admin and in the shop's e-mails.
export const adminPaths = {
  today: '/admin/today',
  orders: '/admin/orders',
  order: (serial: number | string): string => `/admin/orders/${serial}`,
  importedOrder: (number: string): string =>
    `/admin/orders?${new URLSearchParams({ filter: 'imported', search: number })}`,
  customers: '/admin/customers',
  customer: (id: string): string => `/admin/customers/${id}`,
  giftCards: '/admin/gift-cards',
  giftCard: (id: string): string => `/admin/gift-cards/${id}`,
  inventory: '/admin/inventory',
  stock: (productId: number, sku?: string): string =>
    `/admin/inventory/${productId}${sku ? `?sku=${sku}` : ''}`,
  products: '/admin/products',
  product: (id: number | 'new'): string => `/admin/products/${id}`,
  quotes: '/admin/quotes',
  quote: (serial: number): string => `/admin/quotes/${serial}`,
  inbox: '/admin/inbox',
  storefront: '/admin/storefront',
  collection: (slug: string): string => `/admin/storefront${collectionPath(slug)}`,
  drops: '/admin/drops',
  codes: '/admin/codes',
  reports: '/admin/reports',
  settings: '/admin/settings',
  settingsTab: (tab: string): string => `/admin/settings?${new URLSearchParams({ tab })}`,
  look: '/admin/look',
  pages: '/admin/pages',
  page: (slug: string): string => `/admin/pages/at/${encodeURI(slug)}`,
  changes: '/admin/changes',
  moveIn: '/admin/move-in',
  staff: '/admin/staff',
  backups: '/admin/backups',
  /** A page that is built from docs/guides. `name` may end in a heading's anchor. */
  guide: (name: string): string => `/admin/guides/${name}`,
};
