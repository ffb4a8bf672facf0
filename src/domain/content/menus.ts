// The links of the header and of the footer's Support column, which the owner can put in order.
import { ABOUT_PAGE, type Content } from './content.ts';

export interface MenuLink {
  label: string;
  href: string;
  highlighted?: true;
}

export const ORDERS_LINK: MenuLink = { label: 'Your Orders', href: '/account' };

type Pages = Content['pages'];

export function headerLinks(pages: Pages, order: readonly string[] = []): MenuLink[] {
  const links = [
    { label: 'Home', href: '/' },
    { label: 'About', href: '/about' },
    ...linksTo(pages, 'menu'),
    { label: 'Contact', href: '/#contact' },
  ];
  return inOrder(links, order);
}

export function supportLinks(pages: Pages, order: readonly string[] = []): MenuLink[] {
  return inOrder(
    [{ label: 'Contact Us', href: '/contact' }, ORDERS_LINK, ...linksTo(pages, 'footer')],
    order,
  );
}

function linksTo(pages: Pages, place: 'menu' | 'footer'): MenuLink[] {
  return Object.entries(pages)
    .filter(([slug, page]) => page[place] && !page.hidden && slug !== ABOUT_PAGE)
    .map(([slug, { title = slug }]) => ({ label: title, href: encodeURI(`/${slug}`) }));
}

function inOrder(links: MenuLink[], order: readonly string[]): MenuLink[] {
  const placeOf = ({ href }: MenuLink): number => (order.includes(href) ? order.indexOf(href) : order.length);
  return links.toSorted((a, b) => placeOf(a) - placeOf(b));
}

const NETWORK_NAMES = new Map([
  ['tiktok', 'TikTok'],
  ['youtube', 'YouTube'],
]);

/** A social network's name, from its key in the settings. */
export function networkName(key: string): string {
  return NETWORK_NAMES.get(key) ?? key.replace(/^./, (first) => first.toUpperCase());
}
