import type { ReactNode } from 'react';
import type { Clock } from '../../../../domain/catalogue/editing/bulk-edit.ts';
import { collectionPages, type CollectionPage } from '../../../../domain/showcase/collections.ts';
import type { Collection } from '../../../../domain/showcase/collections.ts';
import { adminPaths } from '../../../../domain/staff/admin-paths.ts';
import { wordMatcher } from '../../../../domain/words.ts';
import type { ProductRow } from '../../../../server/admin/product-list.ts';
import { SearchBox } from '../../navigation/SearchBox.tsx';
import { useFilters } from '../../navigation/use-screen.ts';
import { STATES } from './product-states.ts';

/** A collection or a category, with the products that its page in the shop would show if none were hidden. */
type Group = CollectionPage<ProductRow['entry']> & { isCategory: boolean };

/**
 * The products that pass the filters in the URL's query string, newest first, and the collections and categories
 * that staff can filter by.
 */
export function useFiltered(
  rows: readonly ProductRow[],
  collections: readonly Collection[],
  clock: Clock,
): { found: ProductRow[]; groups: Group[] } {
  const { filter } = useFilters();
  const groups = collectionPages(
    collections.map((collection) => ({ ...collection, hidden: false })),
    rows.map(({ entry }) => entry),
  ).map((page) => ({ ...page, isCategory: !collections.some(({ slug }) => slug === page.slug) }));

  const members = new Set(groups.find(({ slug }) => slug === filter('in'))?.products);
  const state = STATES.find(({ name }) => name === filter('state'));
  const matches = wordMatcher(filter('search'));
  const found = rows.filter((row) => {
    const { name, category, variants } = row.entry;
    const isInGroup = !filter('in') || members.has(row.entry);
    return (
      isInGroup &&
      (state?.holds(row, clock) ?? true) &&
      matches([name, category, ...variants.map(({ sku }) => sku)])
    );
  });
  return { found: found.reverse(), groups };
}

export function ProductFilters({ groups }: { groups: readonly Group[] }): ReactNode {
  const { filter, setFilters } = useFilters();
  const chosen = filter('in');
  const options = (label: string, isCategory: boolean): ReactNode => {
    const some = groups
      .filter((group) => group.isCategory === isCategory)
      .sort((a, b) => a.title.localeCompare(b.title));
    return (
      some.length > 0 && (
        <optgroup label={label}>
          {some.map(({ slug, title }) => (
            <option key={slug} value={slug}>
              {title}
            </option>
          ))}
        </optgroup>
      )
    );
  };

  return (
    <div className="toolbar product-filters">
      <SearchBox label="Search products to edit" placeholder="Search by name, category or SKU" />
      <select
        className="input"
        aria-label="Collection or category"
        value={chosen}
        onChange={({ target }) => setFilters({ in: target.value })}
      >
        <option value="">All products</option>
        {chosen && !groups.some(({ slug }) => slug === chosen) && <option>{chosen}</option>}
        {options('Collections', false)}
        {options('Categories', true)}
      </select>
      <select
        className="input"
        aria-label="State"
        value={filter('state')}
        onChange={({ target }) => setFilters({ state: target.value })}
      >
        <option value="">Any state</option>
        {STATES.map(({ name, label }) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
      <a className="button button--small" href={adminPaths.product('new')}>
        New Product
      </a>
    </div>
  );
}
