import { cataloguePath } from '../domain/catalogue/browsing/browse.ts';
import { GIFT_CARDS_PATH } from '../domain/pricing/gift-card-line.ts';
import { categorySlug, collectionPath } from '../domain/showcase/collections.ts';
import { headerLinks, supportLinks, type MenuLink } from '../domain/content/menus.ts';
import { builtCollections, categories } from './built.ts';
import { settings } from './settings.ts';
import { readWrittenPages } from './written-pages.ts';

// The links in the header and the footer. Runs only during the build.

const pages = Object.fromEntries(
  (await readWrittenPages()).map(({ path, title, menu, footer }) => [path.slice(1), { title, menu, footer }]),
);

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

/** Where the Contact link leads: to the home page's contact form if it has one, or else to the contact page. */
export const contactHref = settings.home.some(({ kind }) => kind === 'contact') ? '/#contact' : '/contact';

export const pageLinks = headerLinks(pages, settings.menuOrder).map((link) =>
  link.href === '/#contact' ? { ...link, href: contactHref } : link,
);

export const footerLinks = {
  Shop: [
    { label: 'Catalog A–Z', href: '/products/all' },
    ...giftCardLinks,
    ...(settings.bulk ? [{ label: 'Wholesale', href: '/bulk-orders' }] : []),
  ],
  Support: supportLinks(pages, settings.footerOrder),
};
