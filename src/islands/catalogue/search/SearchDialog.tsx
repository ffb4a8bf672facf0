import { optionsSearchedFor } from '../../../domain/catalogue/browsing/searched-options.ts';
import './search.css';
import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { $catalogue, loadCatalogue } from '../../../client/catalogue.ts';
import { Picture } from '../../../components/catalogue/Picture.tsx';
import { Price } from '../../../components/catalogue/Price.tsx';
import { DialogHead } from '../../../components/controls/DialogHead.tsx';
import { cataloguePath, PAGE_SIZE } from '../../../domain/catalogue/browsing/browse.ts';
import type { Listing } from '../../../domain/catalogue/listing.ts';
import { frontAndBack } from '../../../domain/catalogue/picture.ts';
import { isSoldOut, productPath, type Options } from '../../../domain/catalogue/product.ts';
import { countOf } from '../../../domain/words.ts';
import { island } from '../../Boundary.tsx';
import { useHydratedRef } from '../../use-hydrated-ref.ts';
import { useFetchLiveFacts, useLive } from '../../use-live.ts';
import { useSearch } from './use-search.ts';

export const SearchDialog = island(function SearchDialog(): ReactNode {
  const root = useHydratedRef();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const catalogue = useStore($catalogue, { ssr: 'initial' });
  const live = useLive();

  useEffect(() => {
    void loadCatalogue();
    setText(input.current?.value ?? '');
    const dialog = root.current?.closest('dialog');
    const clear = (): void => {
      input.current?.form?.reset();
      setText('');
    };
    if (!dialog?.open) clear();
    dialog?.addEventListener('close', clear);
    return () => dialog?.removeEventListener('close', clear);
  }, [root]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    // Close the dialog explicitly. In a search input, Escape would otherwise only clear the text.
    if (event.key === 'Escape') return event.currentTarget.closest('dialog')?.close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, a')];
    stops.at((stops.findIndex((stop) => stop === document.activeElement) + step) % stops.length)?.focus();
  }

  const term = text.trim();
  const matches = useSearch(Array.isArray(catalogue) ? catalogue : null, term);
  const found = term && (matches.isComplete || matches.found.length > 0) ? live(matches.found) : null;
  useFetchLiveFacts(found?.slice(0, PAGE_SIZE) ?? []);

  return (
    <div className="search" ref={root} onKeyDown={onKeyDown}>
      <DialogHead id="search" title="Search Products" />
      <div className="dialog__body stack">
        <form action="/products" role="search">
          <input
            ref={input}
            className="input"
            type="search"
            name="search"
            aria-label="Search products"
            placeholder={import.meta.env.WORDS.searchHint}
            autoComplete="off"
            autoFocus
            onChange={({ target }) => {
              setText(target.value);
              void loadCatalogue();
            }}
          />
        </form>
        <p className="small muted" role="status">
          {catalogue === 'failed' && 'Search could not be loaded. Please check your connection.'}
          {term && !found && catalogue !== 'failed' && 'Searching...'}
          {found &&
            (found.length > 0
              ? `${countOf(found.length, 'result')} found`
              : `No products found for "${term}"`)}
        </p>
        {found?.length === 0 && <p>{import.meta.env.WORDS.nothingFound}</p>}
        {found && found.length > 0 && (
          <ul className="search__results">
            {found.slice(0, PAGE_SIZE).map((product) => (
              <Result key={product.id} product={product} asked={optionsSearchedFor(product.variants, term)} />
            ))}
          </ul>
        )}
        {found && found.length > PAGE_SIZE && (
          <a className="button button--outline" href={cataloguePath({ search: term })}>
            See all {found.length}
          </a>
        )}
      </div>
    </div>
  );
});

function Result({ product, asked }: { product: Listing; asked: Partial<Options> }): ReactNode {
  return (
    <li>
      <a className="line small" href={productPath(product.id, asked)}>
        <Picture source={frontAndBack(product.pictures, asked.color ?? null).front} alt="" sizes="64px" />
        <span>
          <span className="line__name">{product.name}</span>
          <span className="search__description muted">{product.description.slice(0, 160)}</span>
          <span className="badge muted">{product.category}</span>
          {isSoldOut(product.variants) && !product.opensAt && (
            <span className="badge tone-red">Sold out</span>
          )}
        </span>
        <Price product={product} />
      </a>
    </li>
  );
}
