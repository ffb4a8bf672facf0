import './catalogue.css';
import { useStore } from '@nanostores/react';
import { useDeferredValue, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { $catalogue, loadCatalogue } from '../../client/catalogue.ts';
import { Message } from '../../components/feedback/Message.tsx';
import { Refused } from '../../components/feedback/Refused.tsx';
import {
  cataloguePath,
  filterAndSort,
  PAGE_SIZE,
  WHOLE_CATALOGUE,
  type View,
} from '../../domain/catalogue/browsing/browse.ts';
import type { Card } from '../../domain/catalogue/listing.ts';
import { countOf } from '../../domain/words.ts';
import { island } from '../Boundary.tsx';
import { useHydratedRef } from '../use-hydrated-ref.ts';
import { useFetchLiveFacts, useLive } from '../use-live.ts';
import { Filters } from './Filters.tsx';
import { ProductCard } from './ProductCard.tsx';
import { useSearch } from './search/use-search.ts';
import { useScrollMemory } from './use-scroll-memory.ts';
import { useView } from './use-view.ts';

interface Props {
  /**
   * The first page of products. Only these are in the prebuilt HTML, so that it does not grow with the
   * catalogue.
   */
  products: Card[];
  /** The category that this page was prebuilt for, or "" for the whole catalogue. */
  category: string;
  total: number;
  categories: string[];
  sizes: string[];
}

const SKELETONS = 8;
const ABOVE_THE_FOLD = 4;

export const Catalogue = island(function Catalogue({
  products: firstPage,
  category,
  total,
  categories,
  sizes,
}: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const built = useMemo(() => ({ ...WHOLE_CATALOGUE, category }), [category]);
  const [urlView, change] = useView(form, built, categories, sizes);
  // Render the cards from a deferred copy of the filters, so that typing in the search box stays responsive.
  const deferredView = useDeferredValue(urlView);
  const view = deferredView ?? built;
  const catalogue = useStore($catalogue, { ssr: 'initial' });
  const live = useLive();

  const needsAll = cataloguePath(view) !== cataloguePath(built);
  useEffect(() => void (needsAll && loadCatalogue()), [needsAll, view]);

  const all = needsAll && Array.isArray(catalogue) ? catalogue : null;
  const matches = useSearch(all, view.search);
  const found = all ? filterAndSort(live(matches.found), view) : live(firstPage);
  const count = all ? found.length : total - firstPage.length + found.length;
  const shown = found.slice(0, view.pages * PAGE_SIZE);
  const isFiltered = cataloguePath({ ...view, pages: 1 }) !== cataloguePath(built);
  useFetchLiveFacts(all ? shown : []);
  const state = isFiltered && !matches.isComplete && matches.found.length === 0 ? 'loading' : 'ready';
  const term = view.search.trim();
  useScrollMemory(matches.isComplete);

  // After "Load More", focus the first new card. Otherwise the focus would stay on the button, below all the
  // new cards.
  const cards = useRef<HTMLDivElement>(null);
  const firstNew = useRef<number>(null);
  useEffect(() => {
    if (firstNew.current === null || shown.length <= firstNew.current) return;
    cards.current?.children[firstNew.current]?.querySelector('a')?.focus({ preventScroll: true });
    firstNew.current = null;
  }, [shown.length]);

  function loadMore(): void {
    firstNew.current = shown.length;
    if (needsAll && !all) void loadCatalogue();
    else change({ pages: view.pages + 1 });
  }

  return (
    <div
      className={`catalogue--${deferredView ? state : 'built'}`}
      data-category={category}
      ref={useHydratedRef()}
    >
      <div className="catalogue__head">
        <h1 className="headline">{term ? `SEARCH: ${term}` : 'SHOP ALL'}</h1>
        <p className="catalogue__count label muted" role="status">
          {countOf(count, 'product')}
        </p>
      </div>
      <Filters form={form} change={change} categories={categories} sizes={sizes} view={urlView ?? view} />

      {isFiltered && catalogue === 'failed' ? (
        <Message title="The catalog did not load" text="Please check your connection.">
          <button className="button" type="button" onClick={() => void loadCatalogue()}>
            Try Again
          </button>
        </Message>
      ) : (
        <div className="cards catalogue__loading" aria-hidden>
          {Array.from({ length: SKELETONS }, (_, index) => (
            <div className="skeleton" key={index} />
          ))}
        </div>
      )}

      <div className="catalogue__results">
        <h2 className="visually-hidden">Products</h2>
        <div className="cards" ref={cards}>
          {shown.map((product, index) => (
            <ProductCard
              key={`${product.id} ${view.size}`}
              product={product}
              size={view.size}
              search={term}
              eager={index < ABOVE_THE_FOLD}
            />
          ))}
        </div>
        {count === 0 && <NothingFound term={term} change={change} />}
        {count > shown.length && (
          <div className="catalogue__more">
            <p className="small muted">
              Showing {shown.length} of {count}
            </p>
            <Refused>
              {needsAll &&
                catalogue === 'failed' &&
                'More products did not load. Please check your connection.'}
            </Refused>
            <button className="button button--outline" type="button" onClick={loadMore}>
              Load More Products
            </button>
            <a className="text-button" href="/products/all">
              Or see the whole list
            </a>
          </div>
        )}
      </div>
    </div>
  );
});

function NothingFound({ term, change }: { term: string; change(changes: Partial<View>): void }): ReactNode {
  if (!term)
    return <Message title="No products found" text="Try adjusting your filters or check back later." />;
  return (
    <Message title={`No results for "${term}"`} text="Try different keywords or browse all products.">
      <button className="button" type="button" onClick={() => change({ search: '' })}>
        Clear Search
      </button>
    </Message>
  );
}
