import type { ReactNode } from 'react';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import { countOf } from '../../../domain/words.ts';
import type { Change, Preview } from '../../../spreadsheets/stock/preview.ts';
import type { Submission } from '../../use-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { FileRows, LeftOutRows } from '../parts/FileRows.tsx';

interface Props {
  preview: Preview;
  revise(preview: Preview): void;
  save(submission: Submission): Promise<void>;
  cancel(): void;
}

export function StockPreview({ preview, revise, save, cancel }: Props): ReactNode {
  const { basis, changes, leftOut, doubtful } = preview;
  function tick(rows: readonly Change[], isOn: boolean): void {
    const others = changes.filter((change) => !rows.includes(change));
    revise({ ...preview, changes: isOn ? [...others, ...rows] : others });
  }
  return (
    <>
      <FileRows
        caption={basis === 'onHand' ? 'Changes to what is on hand' : 'Changes to what is for sale'}
        headings={['Item', 'Old', 'New']}
        rows={changes.filter((change) => !doubtful.includes(change))}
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
      {doubtful.length > 0 && (
        <>
          <Notice>
            These have sold since they were last counted here, and the file does not say when it was counted.
            Tick only those that were counted after their last sale.
          </Notice>
          <Check
            checked={doubtful.every((change) => changes.includes(change))}
            onChange={(on) => tick(doubtful, on)}
          >
            Tick all {doubtful.length}
          </Check>
        </>
      )}
      <FileRows caption="Left out unless ticked" headings={['Item', 'Old', 'New']} rows={doubtful}>
        {(change) => (
          <>
            <th scope="row">
              <Check checked={changes.includes(change)} onChange={(on) => tick([change], on)}>
                {change.label}
              </Check>
            </th>
            <td className="muted">{change.expected}</td>
            <td>{change.count}</td>
          </>
        )}
      </FileRows>
      <LeftOutRows rows={leftOut} />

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
