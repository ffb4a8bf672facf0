import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../../../components/feedback/Notice.tsx';
import { MAX_PRODUCTS_CHANGED } from '../../../../domain/catalogue/limits.ts';
import { withCount } from './actions.ts';
import { CollectionForm } from './CollectionForm.tsx';
import { EditForm, type BulkFormProps } from './EditForm.tsx';
import { PriceForm } from './PriceForm.tsx';
import { SaleForm } from './SaleForm.tsx';

/** A bulk action's form and preview, which take the place of the list until the action is saved or cancelled. */
export function BulkPanel({ onCancel, ...props }: BulkFormProps & { onCancel(): void }): ReactNode {
  const { action, products } = props;
  return (
    <section className="bulk-panel stack" ref={takeFocus}>
      <div>
        <button className="text-button" type="button" onClick={onCancel}>
          <ArrowLeft /> Cancel
        </button>
      </div>
      <h2 className="title" tabIndex={-1}>
        {withCount(action.submit, products.length)}
      </h2>
      {products.length > MAX_PRODUCTS_CHANGED ? (
        <Notice tone="error">Select at most {MAX_PRODUCTS_CHANGED} products at a time.</Notice>
      ) : (
        <Form {...props} />
      )}
    </section>
  );
}

function Form(props: BulkFormProps): ReactNode {
  const { kind } = props.action;
  if (kind === 'sale') return <SaleForm {...props} />;
  if (kind === 'price') return <PriceForm {...props} />;
  if (kind === 'collection') return <CollectionForm {...props} />;
  return <EditForm {...props} edit={{ kind }} />;
}

function takeFocus(panel: HTMLElement | null): void {
  if (!panel) return;
  scrollTo({ top: 0, behavior: 'instant' });
  (panel.querySelector<HTMLElement>('.input') ?? panel.querySelector('h2'))?.focus();
}
