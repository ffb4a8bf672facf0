import { cataloguePath } from '../../domain/catalogue/browsing/browse.ts';

export interface MenuLink {
  label: string;
  href: string;
  highlighted?: true;
}

export const PAGE_LINKS: MenuLink[] = [
  { label: 'Home', href: '/' },
  { label: 'About', href: '/about' },
  { label: 'Contact', href: '/#contact' },
];

/** The chosen categories that the catalogue has, or its first few when it has none of them. */
export function shopLinks(chosen: readonly string[], categories: readonly string[]): MenuLink[] {
  const present = chosen.filter((category) => categories.includes(category));
  return [
    { label: 'All Products', href: '/products' },
    ...(present.length > 0 ? present : categories.slice(0, 4)).map((category) => ({
      label: category,
      href: cataloguePath({ category }),
    })),
    { label: 'Bulk Orders', href: '/bulk-orders', highlighted: true },
  ];
}
