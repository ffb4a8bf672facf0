import './products.css';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { shopNow } from '../../../client/clock.ts';
import { productAt, productOf } from '../../../domain/catalogue/product-entry.ts';
import { NO_RATING } from '../../../domain/reviews/review.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import type { Editable } from '../../../server/admin/products.ts';
import { ProductCard } from '../../catalogue/ProductCard.tsx';
import { useCategories } from '../content/use-categories.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { BackLink } from '../navigation/BackLink.tsx';
import { useFilters, useScreen } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { History } from '../parts/History.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { OptionFields } from './OptionFields.tsx';
import { Overridable } from './Overridable.tsx';
import { PhotoFields } from './PhotoFields.tsx';
import { PriceCheck } from './PriceCheck.tsx';
import { ProductFields } from './ProductFields.tsx';
import { blankProduct, copyOfProduct, useEditor, type Editor } from './use-editor.ts';
import { VariantPrices } from './VariantPrices.tsx';

export default function ProductEditor({ id }: { id: string }): ReactNode {
  // Saving a new product changes `id` from "new" to a number. `openedAs` keeps the first `id`, so that the form
  // is not remounted.
  const [openedAs] = useState(id);
  const { filter } = useFilters();
  const [originalId] = useState(() => /^\d+$/.exec(filter('copy'))?.[0]);
  return (
    <>
      <div>
        <BackLink to={adminPaths.products}>All products</BackLink>
      </div>
      {openedAs === 'new' && !originalId ? (
        <NewProduct start={blankProduct} />
      ) : (
        <SavedProduct id={openedAs === 'new' ? (originalId ?? '') : openedAs} isCopied={openedAs === 'new'} />
      )}
    </>
  );
}

function NewProduct({ start }: { start(): Editable }): ReactNode {
  const [opened] = useState(start);
  return <Form opened={opened} />;
}

/** Loads a product, and shows its form or, with `isCopied`, the form for a new product that is like it. */
function SavedProduct({ id, isCopied }: { id: string; isCopied: boolean }): ReactNode {
  const query = useQuery(queries.product(id, useScreen().key));
  return (
    <AwaitQuery query={query} what="the product">
      {(opened) => (isCopied ? <NewProduct start={() => copyOfProduct(opened)} /> : <Form opened={opened} />)}
    </AwaitQuery>
  );
}

function Form({ opened }: { opened: Editable }): ReactNode {
  const editor = useEditor(opened);
  const categories = useCategories();
  return (
    <div className="stack">
      <div className="row row--apart">
        <h1 className="title">{editor.entry.name || 'New product'}</h1>
        {editor.savedId !== null && (
          <a
            className="button button--small button--outline"
            href={`${adminPaths.product('new')}?copy=${editor.savedId}`}
          >
            Duplicate
          </a>
        )}
      </div>
      <div className="editor">
        <ActionForm action="Save Product" isLong submit={editor.save}>
          {(form) => (
            <div className="stack" key={editor.generation}>
              <ProductFields editor={editor} form={form} categories={categories} />
              {/* Photos and swatches refer to the variants' colours, so all three revert together. */}
              <Overridable editor={editor} fields={['variants', 'swatches', 'images']}>
                <OptionFields editor={editor} />
                <VariantPrices editor={editor} form={form} />
                <PhotoFields editor={editor} />
              </Overridable>
              <PriceCheck moves={editor.largeMoves} />
            </div>
          )}
        </ActionForm>
        <aside className="stack" aria-label="Preview">
          <p className="label muted">As shoppers will see it</p>
          <Preview editor={editor} />
          <History events={editor.history} />
        </aside>
      </div>
    </div>
  );
}

function Preview({ editor }: { editor: Editor }): ReactNode {
  const { entry, sources, openingStock } = editor;
  const { data: inventory = [] } = useScreenQuery(queries.inventory);
  const product = productAt(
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
