import './bulk.css';
import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactNode } from 'react';
import { $catalogue, loadCatalogue } from '../../client/catalogue.ts';
import { shopNow } from '../../client/clock.ts';
import { ShowMore } from '../../components/controls/ShowMore.tsx';
import { Message } from '../../components/feedback/Message.tsx';
import { Finder } from '../../components/forms/Finder.tsx';
import type { Listing } from '../../domain/catalogue/listing.ts';
import { pricePaid } from '../../domain/catalogue/prices.ts';
import type { BulkRules } from '../../domain/wholesale/bulk.ts';
import { inQuoteOrder } from '../../domain/wholesale/quote.ts';
import { island } from '../Boundary.tsx';
import { useSearch } from '../catalogue/search/use-search.ts';
import { useFetchLiveFacts, useLive } from '../use-live.ts';
import { usePaging } from '../use-paging.ts';
import { BulkCard } from './BulkCard.tsx';
import { BusinessForm } from './BusinessForm.tsx';
import { PricingBar, PricingPanel } from './PricingPanel.tsx';
import { useDraft } from './use-draft.ts';

const CARDS_AT_ONCE = 24;

interface Props {
  /** The first products, shown until the whole catalogue has loaded. */
  firstPage: Listing[];
  categories: string[];
  rules: BulkRules;
}

export const BulkOrder = island(function BulkOrder({ firstPage, categories, rules }: Props): ReactNode {
  const draft = useDraft();
  const live = useLive();
  const catalogue = useStore($catalogue, { ssr: 'initial' });
  // The first render must match the prebuilt HTML, so release times are compared with the clock only after
  // the catalogue has been fetched.
  const isReleased = ({ opensAt }: Listing): boolean =>
    !opensAt || (catalogue !== null && opensAt <= shopNow());
  const [text, setText] = useState('');
  const [category, setCategory] = useState('');
  useEffect(() => void loadCatalogue(), []);

  const products = Array.isArray(catalogue) ? catalogue : firstPage;
  const found = useSearch(products, text).found.filter(
    (product) => isReleased(product) && (!category || product.category === category),
  );
  const { shown, showMore } = usePaging(found, CARDS_AT_ONCE, `${category} ${text}`);
  const chosen = products.filter(
    (product) => isReleased(product) && product.variants.some(({ sku }) => draft.units.has(sku)),
  );
  useFetchLiveFacts([...shown, ...chosen]);
  const withdrawn = chosen.filter((product) => live([product]).length === 0).map(({ name }) => name);
  const lines = live(chosen).flatMap((product) =>
    product.variants.flatMap((variant) => {
      const { sku, size, color } = variant;
      const quantity = draft.units.get(sku);
      return quantity
        ? {
            productId: product.id,
            name: product.name,
            size,
            color,
            quantity,
            unitPrice: pricePaid(product, variant),
          }
        : [];
    }),
  );

  return (
    <div className="bulk">
      <div className="stack">
        <h2 className="visually-hidden">Products</h2>
        <div className="toolbar">
          <Finder label="Search products to order" placeholder="Search products..." onText={setText} />
          <select
            className="input"
            aria-label="Category"
            onChange={({ target }) => setCategory(target.value)}
          >
            <option value="">All categories</option>
            {categories.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </div>
        <div className="bulk__cards">
          {live(shown).map((product) => (
            <BulkCard key={product.id} product={product} draft={draft} />
          ))}
        </div>
        {found.length === 0 && <Message as="h3" title="No products found" />}
        <ShowMore onClick={showMore} />
        <PricingBar lines={lines} rules={rules} />
      </div>
      <PricingPanel lines={inQuoteOrder(lines)} withdrawn={withdrawn} rules={rules} />
      <BusinessForm lines={lines} rules={rules} draft={draft} />
    </div>
  );
});
