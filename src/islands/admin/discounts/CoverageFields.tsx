import { useState, type ReactNode } from 'react';
import { Finder } from '../../../components/forms/Finder.tsx';
import { search } from '../../../domain/catalogue/browsing/browse.ts';
import type { Discount } from '../../../domain/discounts/discount.stored.ts';
import { coversEverything } from '../../../domain/discounts/discount.ts';
import type { Collection } from '../../../domain/showcase/collections.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';
import type { FormState } from '../../use-form.ts';

/** What a discount can be limited to. Each list is empty until it has loaded. */
export interface Catalogue {
  products: readonly ProductInventory[];
  collections: readonly Pick<Collection, 'slug' | 'title'>[];
}

interface Props extends Catalogue, Pick<FormState, 'field'> {
  existing: Discount | undefined;
}

/**
 * Checkboxes that limit a discount to some categories, collections or products. A search only hides rows, so a ticked product
 * is still submitted.
 */
export function CoverageFields({ existing, products, collections, field }: Props): ReactNode {
  const isLimited = Boolean(existing && !coversEverything(existing));
  const [hasOpened, setOpened] = useState(isLimited);
  const [text, setText] = useState('');
  const categories = [
    ...new Set([...products.map(({ category }) => category), ...(existing?.categories ?? [])]),
  ].sort();
  // The discount's own collections and products get a ticked checkbox even if they are missing from the loaded
  // lists. Otherwise saving would drop them, and a discount with none left applies to everything.
  const titles = new Map([
    ...(existing?.collections ?? []).map((slug) => [slug, slug] as const),
    ...collections.map(({ slug, title }) => [slug, title] as const),
  ]);
  const error =
    field('categories', 'Categories').error ??
    field('collections', 'Collections').error ??
    field('products', 'Products').error;
  const found = new Set(search(products, text));
  const unlistedIds = existing?.products.filter((id) => !products.some((product) => product.id === id)) ?? [];
  return (
    <details className="disclosure" open={isLimited} onToggle={() => setOpened(true)}>
      <summary>Only for some products</summary>
      {hasOpened && (
        <div className="stack">
          {error && <p className="field__error">{error}</p>}
          <div>
            {categories.map((category) => (
              <label className="check" key={category}>
                <input
                  type="checkbox"
                  name="categories"
                  value={category}
                  defaultChecked={existing?.categories.includes(category)}
                />{' '}
                All {category}
              </label>
            ))}
          </div>
          {titles.size > 0 && (
            <fieldset>
              <legend className="small muted">Collections, as last published</legend>
              {[...titles].map(([slug, title]) => (
                <label className="check" key={slug}>
                  <input
                    type="checkbox"
                    name="collections"
                    value={slug}
                    defaultChecked={existing?.collections?.includes(slug)}
                  />{' '}
                  {title}
                </label>
              ))}
            </fieldset>
          )}
          <Finder label="Find a product" onText={setText} />
          <div className="tick-list">
            {unlistedIds.map((id) => (
              <label className="check" key={id}>
                <input type="checkbox" name="products" value={id} defaultChecked /> Product {id}
              </label>
            ))}
            {products.map((product) => (
              <label className="check" key={product.id} hidden={!found.has(product)}>
                <input
                  type="checkbox"
                  name="products"
                  value={product.id}
                  defaultChecked={existing?.products.includes(product.id)}
                />{' '}
                {product.name}
              </label>
            ))}
          </div>
        </div>
      )}
    </details>
  );
}
