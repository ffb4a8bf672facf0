import './showcase-editor.css';
import type { ReactNode } from 'react';
import { isSame } from '../../../domain/same.ts';
import type { FormState } from '../../use-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import type { PartEditor } from './use-part.ts';

interface Props<Part> {
  action: string;
  editor: PartEditor<Part>;
  /** This part of the storefront as the files in content/ define it, if they do. Staff can revert to it. */
  file: Part | undefined;
  preview: ReactNode;
  children(form: FormState): ReactNode;
}

/**
 * The form for one part of the storefront (the announcement or a collection), beside a phone-width preview.
 */
export function PartForm<Part extends object>({
  action,
  editor,
  file,
  preview,
  children,
}: Props<Part>): ReactNode {
  const canRevert = file && Object.values(file).some(Boolean) && !isSame(file, editor.value);
  return (
    <div className="with-aside">
      <ActionForm action={action} isLong submit={editor.save}>
        {(form) => (
          <>
            {children(form)}
            {canRevert && (
              <div>
                <button className="text-button" type="button" onClick={() => editor.change(file)}>
                  Go back to the original
                </button>
              </div>
            )}
          </>
        )}
      </ActionForm>
      <div className="stack">
        <p className="label muted">As shoppers will see it</p>
        <div className="part-preview" inert>
          {preview}
        </div>
      </div>
    </div>
  );
}
