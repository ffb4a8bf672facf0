import { type ReactNode, useState } from 'react';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import { sum } from '../../../domain/money.ts';
import { shelfLabel } from '../../../domain/stock/stock-labels.ts';
import { countOf, fold } from '../../../domain/words.ts';
import { Await } from '../../Await.tsx';
import { usePaging } from '../../use-paging.ts';
import { type TabProps, useTabData } from '../parts/use-tab-data.ts';
import { ProductStock } from './ProductStock.tsx';
import { StockFile } from './StockFile.tsx';
import { loadInventory } from './load-inventory.ts';
import { useStockEdits } from './use-stock-edits.ts';

const PAGE_SIZE = 30;

export default function InventoryTab({ active }: TabProps): ReactNode {
  const inventory = useTabData(loadInventory, active);
  const edits = useStockEdits((id, variants) =>
    inventory.set(
      (products) =>
        products && products.map((product) => (product.id === id ? { ...product, variants } : product)),
    ),
  );
  const [search, setSearch] = useState('');
  const [lowOnly, setLowOnly] = useState(false);

  const wanted = fold(search);
  const all = inventory.data ?? [];
  const found = all.filter(({ name, category, variants }) => {
    if (lowOnly && shelfLabel(sum(variants.map(({ shelf }) => shelf))) === 'In Stock') return false;
    return !wanted || fold([name, category, ...variants.map(({ sku }) => sku)].join(' ')).includes(wanted);
  });
  const { shown, showMore } = usePaging(found, PAGE_SIZE, `${lowOnly} ${search}`);
  const unsaved = all.filter(edits.isEdited).map(({ name }) => name);

  return (
    <div className="stack">
      <StockFile onSaved={inventory.reload} />
      <div className="toolbar">
        <input
          className="input"
          type="search"
          aria-label="Search inventory"
          placeholder="Search by name, category or SKU"
          onChange={({ target }) => setSearch(target.value)}
        />
        <Check checked={lowOnly} onChange={setLowOnly}>
          Low stock only
        </Check>
      </div>
      <Await loaded={inventory} what="products">
        {() => (
          <>
            <p className="small muted" role="status">
              {countOf(found.length, 'product')}
              {unsaved.length > 0 && (
                <span className="tone-amber"> · Not saved yet: {unsaved.join(', ')}</span>
              )}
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
      </Await>
    </div>
  );
}
