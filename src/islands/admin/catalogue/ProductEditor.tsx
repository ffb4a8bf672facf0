import './products.css';
import { useCallback, useState, type ReactNode } from 'react';
import { shopNow } from '../../../client/clock.ts';
import { asOf, productOf } from '../../../domain/catalogue/product-entry.ts';
import { NO_RATING } from '../../../domain/reviews/review.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import type { Editable } from '../../../server/admin/products.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';
import { Await } from '../../Await.tsx';
import { ProductCard } from '../../catalogue/ProductCard.tsx';
import { useLoaded } from '../../use-loaded.ts';
import { BackLink } from '../navigation/BackLink.tsx';
import { useScreenData } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { History } from '../parts/History.tsx';
import { useSettings } from '../parts/office.ts';
import { loadInventory } from '../stock/load-inventory.ts';
import { OptionFields } from './OptionFields.tsx';
import { Overridable } from './Overridable.tsx';
import { PhotoFields } from './PhotoFields.tsx';
import { ProductFields } from './ProductFields.tsx';
import { loadEditable, useEditor, type Editor } from './use-editor.ts';
import { VariantPrices } from './VariantPrices.tsx';

export default function ProductEditor({ id }: { id: string }): ReactNode {
  // A new product's address changes when it is saved, and its form must stay as it is.
  const [openedAs] = useState(id);
  const loaded = useLoaded(useCallback(() => loadEditable(openedAs), [openedAs]));
  const inventory = useScreenData(loadInventory).data ?? [];
  return (
    <>
      <div>
        <BackLink to={adminPaths.products}>All products</BackLink>
      </div>
      <Await loaded={loaded} what="the product">
        {(opened) => <Form opened={opened} inventory={inventory} />}
      </Await>
    </>
  );
}

function Form({ opened, inventory }: { opened: Editable; inventory: ProductInventory[] }): ReactNode {
  const editor = useEditor(opened);
  const categories = [...new Set(inventory.map(({ category }) => category))].sort();
  return (
    <div className="stack">
      <h1 className="title">{editor.entry.name || 'New product'}</h1>
      <div className="editor">
        <ActionForm action="Save Product" submit={editor.save}>
          {(form) => (
            <div className="stack" key={editor.generation}>
              <ProductFields editor={editor} form={form} categories={categories} />
              {/* Pictures and swatches name colours, so the three go back to the file together. */}
              <Overridable editor={editor} fields={['variants', 'swatches', 'images']}>
                <OptionFields editor={editor} />
                <VariantPrices editor={editor} form={form} />
                <PhotoFields editor={editor} />
              </Overridable>
            </div>
          )}
        </ActionForm>
        <aside className="stack" aria-label="Preview">
          <p className="label muted">As shoppers will see it</p>
          <Preview editor={editor} inventory={inventory} />
          <History events={editor.history} />
        </aside>
      </div>
    </div>
  );
}

function Preview({ editor, inventory }: { editor: Editor; inventory: ProductInventory[] }): ReactNode {
  const { entry, sources, openingStock } = editor;
  const product = asOf(
    productOf(entry, (src) => sources[src]),
    shopNow(),
    useSettings().timeZone,
  );
  const counts = inventory.find(({ handle }) => handle === entry.handle)?.variants;
  const variants = product.variants.map((variant) => ({
    ...variant,
    available: counts?.find(({ sku }) => sku === variant.sku)?.shelf ?? openingStock,
  }));
  return (
    <div className="editor__preview" inert>
      <ProductCard product={{ ...product, variants, rating: NO_RATING }} />
    </div>
  );
}
