import type { ReactNode } from 'react';
import {
  planBulkEdit,
  type BulkEdit,
  type Clock,
  type EditedProduct,
} from '../../../../domain/catalogue/editing/bulk-edit.ts';
import { largePriceMoves } from '../../../../domain/catalogue/editing/price-moves.ts';
import { changeTo, type SeenProduct } from '../../../../domain/catalogue/editing/product-change.ts';
import { undoRecordOf } from '../../../../domain/catalogue/editing/undo.ts';
import type { Collection } from '../../../../domain/showcase/collections.ts';
import { sendProductChanges } from '../../data/product-requests.ts';
import { useSave } from '../../data/use-save.ts';
import { ActionForm } from '../../parts/ActionForm.tsx';
import { priceRange } from '../list/price-range.ts';
import { PriceCheck } from '../PriceCheck.tsx';
import { withCount, type BulkAction } from './actions.ts';
import { BulkPreview, BulkSummary } from './BulkPreview.tsx';
import type { BulkChange } from './use-last-change.ts';

export interface BulkFormProps {
  action: BulkAction;
  /** The selected products. */
  products: SeenProduct[];
  collections: Collection[];
  clock: Clock;
  onDone(change: BulkChange): void;
}

interface Props extends BulkFormProps {
  /** Null until the fields have been filled in. */
  edit: BulkEdit | null;
  /** What follows the count in the sentence that reports the change, such as ", at 20% off". */
  detail?: string;
  /** The fields, if the action has any. */
  children?: ReactNode;
}

/** Previews a change to the selected products' own fields, and saves exactly what it shows. */
export function EditForm({ action, products, clock, onDone, edit, detail = '', children }: Props): ReactNode {
  const save = useSave();
  const { edited, leftOut } = edit ? planBulkEdit(products, edit, clock) : { edited: [], leftOut: [] };

  async function submit(id: string): Promise<void> {
    await save(
      sendProductChanges(
        edited.map((product) => changeTo(product, product.after)),
        { id },
      ),
    );
    onDone({
      text: `${withCount(action.done, edited.length)}${detail}.`,
      undo: { products: edited.map(undoRecordOf) },
    });
  }

  return (
    <>
      <ActionForm
        action={withCount(action.submit, edit ? edited.length : products.length)}
        deliberate
        disabled={edit !== null && edited.length === 0}
        submit={async ({ id }) => (edit ? submit(id) : undefined)}
      >
        {() => (
          <>
            {children}
            {edit && <BulkSummary changed={edited.length} leftOut={leftOut} />}
            <PriceCheck moves={edited.flatMap(({ entry, after }) => largePriceMoves(entry, after))} />
          </>
        )}
      </ActionForm>
      <BulkPreview
        changed={edited.map((product) => ({ entry: product.entry, ...beforeAndAfter(action, product) }))}
        leftOut={leftOut}
      />
    </>
  );
}

function beforeAndAfter({ kind }: BulkAction, { entry, after }: EditedProduct): { from: string; to: string } {
  const both = (describe: (product: typeof entry) => string): { from: string; to: string } => ({
    from: describe(entry),
    to: describe(after),
  });
  if (kind === 'hide' || kind === 'show') return both(({ hidden }) => (hidden ? 'Hidden' : 'Shown'));
  if (kind === 'feature' || kind === 'unfeature')
    return both(({ isFeatured }) => (isFeatured ? 'Featured' : 'Not featured'));
  return {
    from: priceRange(entry, kind === 'end-sale' ? 'sale' : 'usual'),
    to: priceRange(after, kind === 'sale' ? 'sale' : 'usual'),
  };
}
