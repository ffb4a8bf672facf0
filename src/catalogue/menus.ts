import { cataloguePath } from '../domain/catalogue/browsing/browse.ts';
import { GIFT_CARDS_PATH } from '../domain/pricing/gift-card-line.ts';
import { categorySlug, collectionPath } from '../domain/showcase/collections.ts';
import { builtCollections, categories } from './built.ts';
import { settings } from './settings.ts';
import { readWrittenPages, type WrittenPage } from './written-pages.ts';

// The links in the header and the footer. Runs only during the build.

export interface MenuLink {
  label: string;
  href: string;
  highlighted?: true;
}

const written = await readWrittenPages();
const linksTo = (pages: WrittenPage[]): MenuLink[] =>
  pages.map(({ title, path }) => ({ label: title, href: encodeURI(path) }));

/** The menu categories from shop.json that have products. */
const chosen = settings.menuCategories.filter((category) => categories.includes(category));

/** The categories in the Shop menu: those chosen in shop.json, or else the catalogue's first four. */
export const menuCategories = chosen.length > 0 ? chosen : categories.slice(0, 4);

const menuCollections = builtCollections.filter(({ inMenu, products }) => inMenu && products.length > 0);

const giftCardLinks: MenuLink[] = settings.giftCards ? [{ label: 'Gift Cards', href: GIFT_CARDS_PATH }] : [];

export const shopLinks: MenuLink[] = [
  { label: 'All Products', href: '/products' },
  ...menuCollections.map(({ title, slug }) => ({ label: title, href: collectionPath(slug) })),
  ...menuCategories
    .filter((category) => !menuCollections.some(({ slug }) => slug === categorySlug(category)))
    .map((category) => ({ label: category, href: cataloguePath({ category }) })),
  ...giftCardLinks,
  ...(settings.bulk ? [{ label: 'Bulk Orders', href: '/bulk-orders', highlighted: true as const }] : []),
];

export const pageLinks: MenuLink[] = [
  { label: 'Home', href: '/' },
  { label: 'About', href: '/about' },
  ...linksTo(written.filter(({ menu }) => menu)),
  { label: 'Contact', href: '/#contact' },
];

export const ORDERS_LINK: MenuLink = { label: 'Your Orders', href: '/account' };

export const footerLinks = {
  Shop: [
    { label: 'Catalog A–Z', href: '/products/all' },
    ...giftCardLinks,
    ...(settings.bulk ? [{ label: 'Wholesale', href: '/bulk-orders' }] : []),
  ],
  Support: [
    { label: 'Contact Us', href: '/contact' },
    ORDERS_LINK,
    ...linksTo(written.filter(({ footer }) => footer)),
  ],
};
