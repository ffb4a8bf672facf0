import type { ReactNode } from 'react';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { countOf } from '../../../domain/words.ts';
import type { Preview } from '../../../spreadsheets/stock/preview.ts';
import type { Submission } from '../../use-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { FileRows, LeftOutRows } from '../parts/FileRows.tsx';

interface Props {
  preview: Preview;
  save(submission: Submission): Promise<void>;
  cancel(): void;
}

export function StockPreview({
  preview: { basis, changes, leftOut, warning },
  save,
  cancel,
}: Props): ReactNode {
  return (
    <>
      <FileRows
        caption={basis === 'onHand' ? 'Changes to what is on hand' : 'Changes to what is for sale'}
        headings={['Item', 'Old', 'New']}
        rows={changes}
      >
        {({ label, expected, count, note }) => (
          <>
            <th scope="row">
              {label} {note && <small className="tone-amber">{note}</small>}
            </th>
            <td className="muted">{expected}</td>
            <td>{count}</td>
          </>
        )}
      </FileRows>
      <LeftOutRows rows={leftOut} />
      <Notice tone="error">{warning}</Notice>
      {changes.length > 0 && (
        <div className="toolbar">
          <ActionForm action={`Save ${countOf(changes.length, 'Change')}`} submit={save} />
          <button className="button button--small button--outline" type="button" onClick={cancel}>
            Cancel
          </button>
        </div>
      )}
    </>
  );
}
