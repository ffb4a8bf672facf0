import { useLayoutEffect, useState, type RefObject } from 'react';
import { cataloguePath, isSort, viewFromQuery, type View } from '../../domain/catalogue/browsing/browse.ts';
import { knownCategory } from '../../domain/catalogue/categories.ts';
import { knownSize } from '../../domain/catalogue/sizes.ts';
import { valuesOf } from '../form-values.ts';
import { forgetPicks } from '../../client/live.ts';

const FIELDS = ['search', 'category', 'size', 'sort'] as const;

/**
 * Holds the catalogue's `View` (search, filters, sort order and pages shown) and keeps it in step with the
 * URL and the filter form. The view is null until the URL has been read. `built` is the view in the prebuilt
 * HTML.
 */
export function useView(
  form: RefObject<HTMLFormElement | null>,
  built: View,
  categories: readonly string[],
  sizes: readonly string[],
): [View | null, (change: Partial<View>) => void] {
  const [view, setView] = useState<View | null>(null);

  useLayoutEffect(() => {
    const show = (asked: View): void => {
      const next = {
        ...asked,
        category: knownCategory(asked.category, categories),
        size: knownSize(asked.size, sizes),
      };
      fill(form.current, next);
      setView(next);
    };
    const early = form.current ? changesIn(form.current, built) : {};
    const first = { ...viewFromQuery(location.search), ...early };
    if (Object.keys(early).length > 0) history.pushState(null, '', cataloguePath(first));
    show(first);

    const onBack = (): void => show(viewFromQuery(location.search));
    addEventListener('popstate', onBack);
    return () => removeEventListener('popstate', onBack);
  }, [form, built, categories, sizes]);

  function change(changes: Partial<View>): void {
    const next = { ...(view ?? built), pages: 1, ...changes };
    // Back should undo a filter or a whole search, so further letters and "Load More" add no history entry.
    const refines = 'pages' in changes || ('search' in changes && view?.search !== '' && next.search !== '');
    history[refines ? 'replaceState' : 'pushState'](null, '', cataloguePath(next));
    fill(form.current, next);
    // A size filter preselects that size on every product card, so discard the choices that the shopper made on
    // individual cards.
    if (next.size && next.size !== view?.size) forgetPicks();
    setView(next);
  }

  return [view, change];
}

/** The filters that the shopper typed or chose in the form before React loaded. */
function changesIn(form: HTMLFormElement, built: View): Partial<View> {
  const value = valuesOf(form);
  const search = value('search');
  const category = value('category');
  const size = value('size');
  const sort = value('sort');
  return {
    ...(search && { search }),
    ...(category !== built.category && { category }),
    ...(size && { size }),
    ...(isSort(sort) && sort !== 'newest' && { sort }),
  };
}

function fill(form: HTMLFormElement | null, view: View): void {
  for (const name of FIELDS) {
    const field = form?.querySelector<HTMLInputElement | HTMLSelectElement>(`[name=${name}]`);
    if (field && field.value !== view[name]) field.value = view[name];
  }
}
