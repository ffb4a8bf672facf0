import { useState, type ReactNode } from 'react';
import { admin } from '../../../../client/admin/admin-api.ts';
import { refusal, send } from '../../../../client/api.ts';
import { Field, SelectField } from '../../../../components/forms/Field.tsx';
import { blankCollection, isCollectionSlug } from '../../../../domain/showcase/collections.ts';
import { slugOf } from '../../../../domain/slug.ts';
import { useSave } from '../../data/use-save.ts';
import { ActionForm } from '../../parts/ActionForm.tsx';
import { withCount } from './actions.ts';
import { BulkPreview, BulkSummary } from './BulkPreview.tsx';
import type { BulkFormProps } from './EditForm.tsx';

/** Adds the selected products to the end of a collection, or makes a new collection of them. */
export function CollectionForm({ action, products, collections, onDone }: BulkFormProps): ReactNode {
  const save = useSave();
  /** The slug of a collection, or empty for a new one. */
  const [chosen, setChosen] = useState('');
  const [title, setTitle] = useState('');
  const slug = chosen || slugOf(title);
  const was = collections.find((each) => each.slug === slug);
  const collection = was ?? { ...blankCollection(slug), title: title.trim() };
  const { added = [], present = [] } = Object.groupBy(products, ({ entry }) =>
    collection.products.includes(entry.handle) ? 'present' : 'added',
  );
  const leftOut = present.map(({ entry }) => ({ entry, reason: 'Already in it' }));

  async function submit(): Promise<void> {
    if (!isCollectionSlug(slug))
      throw refusal('Choose another title. It needs a letter or a digit, and cannot be "All".');
    const handles = added.map(({ entry }) => entry.handle);
    const value = { ...collection, products: [...collection.products, ...handles] };
    await save(send(() => admin.showcase.$put({ json: { collection: { value, was } } })));
    onDone({
      text: `${withCount(action.done, handles.length)} to ${collection.title}.`,
      undo: { slug, handles, isNew: !was },
    });
  }

  return (
    <>
      <ActionForm
        action={withCount('Add #', added.length)}
        deliberate
        disabled={added.length === 0}
        submit={submit}
      >
        {() => (
          <>
            <div className="fields">
              <SelectField
                label="Collection"
                value={chosen}
                onChange={({ target }) => setChosen(target.value)}
              >
                <option value="">A new collection</option>
                {collections.map((each) => (
                  <option key={each.slug} value={each.slug}>
                    {each.title}
                  </option>
                ))}
              </SelectField>
              {!chosen && (
                <Field
                  label="Title"
                  required
                  maxLength={80}
                  value={title}
                  onChange={({ target }) => setTitle(target.value)}
                />
              )}
            </div>
            {slug && <BulkSummary changed={added.length} leftOut={leftOut} />}
          </>
        )}
      </ActionForm>
      {slug && (
        <BulkPreview
          changed={added.map(({ entry }) => ({ entry, from: 'Not in it', to: `In ${collection.title}` }))}
          leftOut={leftOut}
        />
      )}
    </>
  );
}
