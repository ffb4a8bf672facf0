import type { ReactNode } from 'react';
import { Picture } from '../../../components/catalogue/Picture.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import { Field, TextField } from '../../../components/forms/Field.tsx';
import { CollectionHead } from '../../../components/showcase/CollectionHead.tsx';
import { collectionPages, collectionIn } from '../../../domain/showcase/collections.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { slugOf } from '../../../domain/slug.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';
import type { EditableShowcase } from '../../../server/content/showcase.ts';
import { PictureField } from '../content/PictureField.tsx';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { ReleaseForm } from '../drops/ReleaseForm.tsx';
import { BackLink } from '../navigation/BackLink.tsx';
import { moveScreen } from '../navigation/screens.ts';
import { useScreen } from '../navigation/use-screen.ts';
import { DeleteCollection } from './DeleteCollection.tsx';
import { OrderedProducts } from './OrderedProducts.tsx';
import { PartForm } from './PartForm.tsx';
import { usePart } from './use-part.ts';

const PREVIEWED = 2;

export default function CollectionScreen({ id }: { id: string }): ReactNode {
  const query = useScreenQuery(queries.showcase);
  const inventory = useScreenQuery(queries.inventory);
  const slug = id === 'new' ? '' : decodeURIComponent(id.split('/')[1] ?? '');
  return (
    <>
      <div>
        <BackLink to={adminPaths.storefront}>Storefront</BackLink>
      </div>
      <AwaitQuery query={query} what="the collection">
        {(showcase) =>
          slug && !collectionIn(showcase, slug).title ? (
            <Message as="h1" title="Not found" text="No collection has this address." />
          ) : (
            <AwaitQuery query={inventory} what="products">
              {(products) => <Form slug={slug} showcase={showcase} products={products} />}
            </AwaitQuery>
          )
        }
      </AwaitQuery>
    </>
  );
}

interface Props {
  /** The collection's slug, or empty for a new collection. */
  slug: string;
  showcase: EditableShowcase;
  products: ProductInventory[];
}

function Form({ slug, showcase, products }: Props): ReactNode {
  const screen = useScreen();
  const editor = usePart({ name: 'collection', saved: collectionIn(showcase, slug), isNew: !slug });
  const { value, change } = editor;
  const listed = products.filter(({ hidden }) => !hidden);
  const shown = collectionPages([{ ...value, hidden: false }], listed)[0]?.products ?? [];

  const savedIds = products
    .filter(({ handle }) => collectionIn(showcase, slug).products.includes(handle))
    .map(({ id }) => id);

  async function save(): Promise<void> {
    await editor.save();
    if (!slug) moveScreen(screen.key, adminPaths.collection(value.slug));
  }

  /** Sets the title. A new collection's slug follows its title until staff edit the slug themselves. */
  function retitle(title: string): void {
    change({ title, ...(!slug && value.slug === slugOf(value.title) && { slug: slugOf(title) }) });
  }

  const preview = (
    <>
      <CollectionHead collection={value} count={shown.length} as="p" />
      <div className="part-preview__cards small">
        {shown.slice(0, PREVIEWED).map(({ id, name, picture }) => (
          <div key={id}>
            <Picture source={picture} alt="" sizes="160px" />
            {name}
          </div>
        ))}
      </div>
    </>
  );

  return (
    <div className="stack">
      <h1 className="title">{value.title || 'New collection'}</h1>
      <PartForm
        action="Save Collection"
        editor={{ ...editor, save }}
        file={showcase.file.collections.find((each) => each.slug === slug)}
        preview={preview}
      >
        {(form) => (
          <>
            <div className="fields">
              <Field
                {...editor.text(form, 'title', 'Title')}
                onChange={({ target }) => retitle(target.value)}
                required
                maxLength={80}
              />
              <Field
                {...editor.text(form, 'slug', 'Address, after /collections/')}
                required
                readOnly={Boolean(slug)}
                autoCapitalize="none"
              />
            </div>
            <TextField {...editor.text(form, 'description', 'Words')} rows={3} maxLength={2000} />
            <PictureField
              label="Picture"
              picture={value.picture}
              onChange={(picture) => change({ picture })}
            />
            <div className="checks">
              <Check checked={value.inMenu} onChange={(inMenu) => change({ inMenu })}>
                In the menu
              </Check>
              <Check checked={value.hidden} onChange={(hidden) => change({ hidden })}>
                Hidden
              </Check>
            </div>
            <OrderedProducts
              products={products}
              handles={value.products}
              onChange={(handles) => change({ products: handles })}
            />
          </>
        )}
      </PartForm>
      {slug && <DeleteCollection slug={slug} />}
      {savedIds.length > 0 && (
        <div className="with-aside">
          <ReleaseForm productIds={savedIds} />
        </div>
      )}
    </div>
  );
}
