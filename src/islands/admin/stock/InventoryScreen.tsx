import type { ReactNode } from 'react';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import { hasLowStock } from '../../../domain/stock/shelf-counts.ts';
import { countOf, wordMatcher } from '../../../domain/words.ts';
import { usePaging } from '../../use-paging.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { SearchBox } from '../navigation/SearchBox.tsx';
import { useFilters } from '../navigation/use-screen.ts';
import { ProductStock } from './ProductStock.tsx';
import { StockFile } from './StockFile.tsx';
import { useStockEdits } from './use-stock-edits.ts';

const PAGE_SIZE = 30;

export default function InventoryScreen(): ReactNode {
  const inventory = useScreenQuery(queries.inventory);
  const edits = useStockEdits();
  const { filter, setFilters } = useFilters();
  const search = filter('search');
  const lowOnly = filter('low') !== '';

  const matches = wordMatcher(search);
  const all = inventory.data ?? [];
  const found = all.filter(({ name, category, variants }) => {
    if (lowOnly && !hasLowStock(variants)) return false;
    return matches([name, category, ...variants.map(({ sku }) => sku)]);
  });
  const { shown, showMore } = usePaging(found, PAGE_SIZE, `${lowOnly} ${search}`);
  const unsaved = all.filter(edits.isEdited).map(({ name }) => name);

  return (
    <div className="stack">
      <StockFile />
      <div className="toolbar">
        <SearchBox label="Search inventory" placeholder="Search by name, category or SKU" />
        <Check checked={lowOnly} onChange={(on) => setFilters({ low: on ? '1' : '' })}>
          Low stock only
        </Check>
      </div>
      <AwaitQuery query={inventory} what="products">
        {() => (
          <>
            <p className="small muted" role="status">
              {countOf(found.length, 'product')}
              {unsaved.length > 0 && (
                <span className="tone-amber"> · Not saved yet: {unsaved.join(', ')}</span>
              )}
            </p>
            <p className="small muted">
              Each box is what you would count in the building, units waiting to be packed included.
            </p>
            <ul className="entries">
              {shown.map((product) => (
                <li key={product.id}>
                  <ProductStock product={product} edits={edits} />
                </li>
              ))}
            </ul>
            {found.length === 0 && <Message title="No products found" />}
            <ShowMore onClick={showMore} />
          </>
        )}
      </AwaitQuery>
    </div>
  );
}
