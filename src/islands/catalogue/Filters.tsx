import { Search, X } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { isByBestMatch, isSort, SORTS, type View } from '../../domain/catalogue/browsing/browse.ts';

interface Props {
  form: RefObject<HTMLFormElement | null>;
  view: View;
  change(changes: Partial<View>): void;
  categories: string[];
  sizes: string[];
}

export function Filters({ form, view, change, categories, sizes }: Props): ReactNode {
  function clearSearch(): void {
    change({ search: '' });
    form.current?.querySelector('input')?.focus();
  }

  return (
    <form
      className="filters"
      ref={form}
      role="search"
      aria-label="Filter the catalog"
      autoComplete="off"
      onSubmit={(event) => event.preventDefault()}
    >
      <div className="filters__search">
        <Search />
        <input
          className="input"
          type="search"
          name="search"
          aria-label="Search the catalog"
          placeholder="Search products..."
          onChange={({ target }) => change({ search: target.value })}
        />
        {view.search && (
          <button className="icon-button" type="button" aria-label="Clear" onClick={clearSearch}>
            <X />
          </button>
        )}
      </div>
      <select
        className="input"
        name="category"
        aria-label="Category"
        defaultValue={view.category}
        onChange={({ target }) => change({ category: target.value })}
      >
        <option value="">All items</option>
        {categories.map((category) => (
          <option key={category}>{category}</option>
        ))}
      </select>
      <select
        className="input"
        name="size"
        aria-label="Size in stock"
        onChange={({ target }) => change({ size: target.value })}
      >
        <option value="">Any size</option>
        {sizes.map((size) => (
          <option key={size}>{size}</option>
        ))}
      </select>
      <select
        className="input"
        name="sort"
        aria-label="Sort by"
        onChange={({ target: { value } }) => isSort(value) && change({ sort: value })}
      >
        {Object.entries(SORTS).map(([sort, { label }]) => (
          <option key={sort} value={sort}>
            {sort === view.sort && isByBestMatch(view) ? 'Best match' : label}
          </option>
        ))}
      </select>
    </form>
  );
}
