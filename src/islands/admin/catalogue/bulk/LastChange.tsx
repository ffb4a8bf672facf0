import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { admin } from '../../../../client/admin/admin-api.ts';
import { read, send } from '../../../../client/api.ts';
import { reveal } from '../../../../client/reveal.ts';
import { planUndo, type UndoRecord } from '../../../../domain/catalogue/editing/undo.ts';
import { countOf, excerptOf } from '../../../../domain/words.ts';
import { readAllProducts, sendProductChanges } from '../../data/product-requests.ts';
import { useSave } from '../../data/use-save.ts';
import { ActionForm } from '../../parts/ActionForm.tsx';
import type { BulkChange } from './use-last-change.ts';

interface Props {
  change: BulkChange | null;
  onChange(change: BulkChange | null): void;
}

/** Says what the latest bulk action did, and offers to undo it. */
export function LastChange({ change, onChange }: Props): ReactNode {
  const save = useSave();
  if (!change) return null;
  const { text, undo } = change;
  return (
    <div className="last-change row">
      <p role="status" tabIndex={-1} ref={reveal} key={text}>
        {text}
      </p>
      {undo && (
        <ActionForm
          action="Undo"
          quiet
          submit={async () =>
            onChange({ text: await save('products' in undo ? undoEdits(undo.products) : undoAdding(undo)) })
          }
        />
      )}
      <button className="icon-button" type="button" aria-label="Dismiss" onClick={() => onChange(null)}>
        <X />
      </button>
    </div>
  );
}

async function undoEdits(records: UndoRecord[]): Promise<string> {
  const { changes, skipped } = planUndo(records, (await readAllProducts()).rows);
  if (changes.length > 0) await sendProductChanges(changes);
  if (skipped.length === 0) return 'Undone.';
  return `Undone, except for ${countOf(skipped.length, 'product')} that somebody has changed since: ${excerptOf(skipped.join(', '), 300)}`;
}

/**
 * Undoes adding products to a collection. If the bulk action created the collection (`isNew`) and it is left
 * empty, the collection is deleted too.
 */
async function undoAdding({
  slug,
  handles,
  isNew,
}: {
  slug: string;
  handles: string[];
  isNew: boolean;
}): Promise<string> {
  const was = (await read(() => admin.showcase.$get())).collections.find((each) => each.slug === slug);
  if (was) {
    const products = was.products.filter((handle) => !handles.includes(handle));
    const json =
      isNew && products.length === 0
        ? { deleteCollection: slug }
        : { collection: { value: { ...was, products }, was } };
    await send(() => admin.showcase.$put({ json }));
  }
  return 'Undone.';
}
