import type { ReactNode } from 'react';
import type { Editor, FieldName } from './use-editor.ts';

/** Wraps product fields, and offers Revert when their values differ from those in the catalogue file. */
export function Overridable({
  editor,
  fields,
  children,
}: {
  editor: Editor;
  fields: FieldName[];
  children: ReactNode;
}): ReactNode {
  return (
    <div>
      <div className="stack">{children}</div>
      {editor.overrides(fields) && (
        <p className="row small tone-amber">
          Changed from the original
          <button className="text-button" type="button" onClick={() => editor.revert(fields)}>
            Revert
          </button>
        </p>
      )}
    </div>
  );
}
