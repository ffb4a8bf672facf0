import { createContext, use, useEffect } from 'react';
import { $unsaved, navigate, type OpenScreen } from './screens.ts';

export interface Screen extends OpenScreen {
  isShowing: boolean;
}

export const ScreenContext = createContext<Screen | null>(null);

export function useScreen(): Screen {
  const screen = use(ScreenContext);
  if (!screen) throw new Error('This component belongs on a screen of the admin');
  return screen;
}

/** Query parameters by name. An empty value removes the parameter from the URL. */
type Filters = Record<string, string>;

/** Reads and changes the filters in the query string of the calling component's screen. */
export function useFilters(): {
  filter(name: string): string;
  addressWith(filters: Filters): string;
  setFilters(filters: Filters): void;
} {
  const { path, search } = useScreen();
  function addressWith(filters: Filters): string {
    const all = Object.entries({ ...Object.fromEntries(new URLSearchParams(search)), ...filters });
    const query = new URLSearchParams(all.filter(([, value]) => value)).toString();
    return query ? `${path}?${query}` : path;
  }
  return {
    filter: (name) => new URLSearchParams(search).get(name) ?? '',
    addressWith,
    setFilters: (filters) => navigate(addressWith(filters)),
  };
}

/**
 * State for the `Pager` component, kept in the URL's `page` parameter. `starts` has the cursor at which each page
 * begins, from the second page to the current one, so it is empty on the first page.
 */
export function usePageStarts(): [starts: number[], setStarts: (starts: number[]) => void] {
  const { filter, setFilters } = useFilters();
  const starts = (filter('page').match(/\d{1,12}/g) ?? []).map(Number);
  return [starts, (changed) => setFilters({ page: changed.join('-') })];
}

/**
 * While `unsaved` is true, keeps the calling component's screen mounted when staff move to another, and has
 * the browser ask before the page is left.
 */
export function useLeaveWarning(unsaved: boolean): void {
  const { key } = useScreen();
  useEffect(() => {
    if (!unsaved) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    $unsaved.set([...$unsaved.get(), key]);
    return () => {
      removeEventListener('beforeunload', warn);
      $unsaved.set($unsaved.get().toSpliced($unsaved.get().indexOf(key), 1));
    };
  }, [unsaved, key]);
}
