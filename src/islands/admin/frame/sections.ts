import { lazy, type ComponentType } from 'react';
import type { Settings } from '../../../domain/settings.schema.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import type { Role } from '../../../domain/staff/staff.stored.ts';
import type { Actor } from '../../../domain/staff/staff.ts';
import type { Today } from '../../../server/admin/today.ts';

export interface Section {
  name: string;
  path: string;
  /** The name of the section's guide in docs/guides, and perhaps the anchor of a heading there. */
  guide: string;
  List: ComponentType;
  /** The screen for a single record, such as an order. The record's id follows the section's path. */
  record?: { noun: string; ids: RegExp; Screen: ComponentType<{ id: string }> };
  /**
   * The roles, besides owners, that can open the section. The server enforces access; this only hides screens that it would
   * refuse.
   */
  openTo?: Role[];
  /** The number of items waiting in the section, shown beside its name in the menu. */
  waiting?(today: Today): number;
  /** Whether the shop uses this feature. An unused section is in the menu only while items wait in it. */
  isInUse?(settings: Settings): boolean;
}

const NUMBER = /^[1-9]\d{0,14}$/;

const NUMBER_OR_NEW = /^(new|[1-9]\d{0,14})$/;

const HASH = /^[0-9a-f]{32}$/;

/** The sections, as the menu groups them. */
export const GROUPS: { title: string; sections: Section[] }[] = [
  {
    title: '',
    sections: [
      {
        name: 'Today',
        path: adminPaths.today,
        guide: 'open-the-shop',
        List: lazy(() => import('../today/TodayScreen.tsx')),
        openTo: ['packer', 'support'],
      },
    ],
  },
  {
    title: 'Selling',
    sections: [
      {
        name: 'Orders',
        path: adminPaths.orders,
        guide: 'ship',
        List: lazy(() => import('../orders/OrderList.tsx')),
        record: {
          noun: 'Order',
          ids: NUMBER_OR_NEW,
          Screen: lazy(() => import('../orders/OrderScreen.tsx')),
        },
        openTo: ['packer', 'support'],
        waiting: ({ toShip, returns }) => toShip + returns,
      },
      {
        name: 'Customers',
        path: adminPaths.customers,
        guide: 'help-a-customer',
        List: lazy(() => import('../customers/CustomerList.tsx')),
        record: {
          noun: 'Customer',
          ids: HASH,
          Screen: lazy(() => import('../customers/CustomerScreen.tsx')),
        },
        openTo: ['support'],
      },
      {
        name: 'Quotes',
        path: adminPaths.quotes,
        guide: 'help-a-customer#answer-a-quote',
        List: lazy(() => import('../wholesale/QuoteList.tsx')),
        record: { noun: 'Quote', ids: NUMBER, Screen: lazy(() => import('../wholesale/QuoteDetail.tsx')) },
        waiting: ({ quotes }) => quotes,
        isInUse: ({ bulk }) => Boolean(bulk),
      },
      {
        name: 'Inbox',
        path: adminPaths.inbox,
        guide: 'help-a-customer#messages-and-reviews',
        List: lazy(() => import('../inbox/InboxScreen.tsx')),
        openTo: ['support'],
        waiting: ({ messages, unsentMail }) => messages + unsentMail,
      },
      {
        name: 'Reports',
        path: adminPaths.reports,
        guide: 'close-the-month',
        List: lazy(() => import('../reports/ReportScreen.tsx')),
      },
    ],
  },
  {
    title: 'Catalogue',
    sections: [
      {
        name: 'Products',
        path: adminPaths.products,
        guide: 'products-and-stock',
        List: lazy(() => import('../catalogue/ProductList.tsx')),
        record: {
          noun: 'Product',
          ids: NUMBER_OR_NEW,
          Screen: lazy(() => import('../catalogue/ProductEditor.tsx')),
        },
      },
      {
        name: 'Inventory',
        path: adminPaths.inventory,
        guide: 'products-and-stock#count-stock',
        List: lazy(() => import('../stock/InventoryScreen.tsx')),
        record: {
          noun: 'Stock of product',
          ids: NUMBER,
          Screen: lazy(() => import('../stock/StockDetail.tsx')),
        },
        openTo: ['packer'],
      },
    ],
  },
  {
    title: 'Marketing',
    sections: [
      {
        name: 'Storefront',
        path: adminPaths.storefront,
        guide: 'products-and-stock#collections',
        List: lazy(() => import('../showcase/ShowcaseScreen.tsx')),
        record: {
          noun: 'Collection',
          ids: /^(new|collections\/[^/]+)$/,
          Screen: lazy(() => import('../showcase/CollectionScreen.tsx')),
        },
      },
      {
        name: 'Drops',
        path: adminPaths.drops,
        guide: 'run-a-drop',
        List: lazy(() => import('../drops/DropsScreen.tsx')),
      },
      {
        name: 'Codes',
        path: adminPaths.codes,
        guide: 'run-a-sale',
        List: lazy(() => import('../discounts/CodesScreen.tsx')),
      },
      {
        name: 'Gift Cards',
        path: adminPaths.giftCards,
        guide: 'help-a-customer#gift-cards',
        List: lazy(() => import('../gift-cards/GiftCardList.tsx')),
        record: {
          noun: 'Gift card',
          ids: HASH,
          Screen: lazy(() => import('../gift-cards/GiftCardScreen.tsx')),
        },
      },
    ],
  },
  {
    title: 'Shop',
    sections: [
      {
        name: 'Settings',
        path: adminPaths.settings,
        guide: 'open-the-shop#make-it-yours',
        List: lazy(() => import('../settings/SettingsScreen.tsx')),
      },
      {
        name: 'Look',
        path: adminPaths.look,
        guide: 'open-the-shop#make-it-yours',
        List: lazy(() => import('../look/LookScreen.tsx')),
      },
      {
        name: 'Pages',
        path: adminPaths.pages,
        guide: 'open-the-shop#make-it-yours',
        List: lazy(() => import('../pages/PagesScreen.tsx')),
        record: {
          noun: 'Page',
          ids: /^(new|at\/.+)$/,
          Screen: lazy(() => import('../pages/PageScreen.tsx')),
        },
      },
      {
        name: 'Changes',
        path: adminPaths.changes,
        guide: 'open-the-shop#publish',
        List: lazy(() => import('../content/ChangesScreen.tsx')),
      },
      {
        name: 'Move In',
        path: adminPaths.moveIn,
        guide: 'move-from-shopify',
        List: lazy(() => import('../imports/MoveInScreen.tsx')),
      },
      {
        name: 'Staff',
        path: adminPaths.staff,
        guide: 'open-the-shop#invite-staff',
        List: lazy(() => import('../staff/StaffScreen.tsx')),
      },
      {
        name: 'Backups',
        path: adminPaths.backups,
        guide: 'recover',
        List: lazy(() => import('../backups/BackupsScreen.tsx')),
      },
    ],
  },
];

const SECTIONS = GROUPS.flatMap(({ sections }) => sections);

export function mayOpen({ role }: Actor, { openTo }: Section): boolean {
  return role === 'owner' || Boolean(openTo?.includes(role));
}

/**
 * Finds the section, record id and page title for a path, or null if the path names no screen. `id` is empty
 * for the section's list.
 */
export function routeOf(path: string): { section: Section; id: string; title: string } | null {
  const section = SECTIONS.find((each) => `${path}/`.startsWith(`${each.path}/`));
  if (!section) return null;
  const id = path.slice(section.path.length + 1);
  if (!id) return { section, id, title: section.name };
  if (!section.record?.ids.test(id)) return null;
  const { noun } = section.record;
  if (HASH.test(id)) return { section, id, title: noun };
  return {
    section,
    id,
    title: id === 'new' ? `New ${noun.toLowerCase()}` : `${noun} ${id.split('/').at(-1)}`,
  };
}
