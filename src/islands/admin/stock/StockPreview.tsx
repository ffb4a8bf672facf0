import type { ReactNode } from 'react';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { countOf } from '../../../domain/words.ts';
import type { LeftOut, Preview } from '../../../spreadsheets/stock/preview.ts';
import type { Submission } from '../../use-form.ts';
import { usePaging } from '../../use-paging.ts';
import { ActionForm } from '../parts/ActionForm.tsx';

const PAGE_SIZE = 50;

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
      <Rows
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
      </Rows>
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

export function LeftOutRows({ rows }: { rows: LeftOut[] }): ReactNode {
  return (
    <Rows caption="Left out" headings={['Item', 'Row']} rows={rows}>
      {({ row, label, reason }) => (
        <>
          <th scope="row">
            {label} <small className="tone-amber">{reason}</small>
          </th>
          <td className="muted">{row}</td>
        </>
      )}
    </Rows>
  );
}

interface RowsProps<Row> {
  caption: string;
  headings: string[];
  rows: Row[];
  children(row: Row): ReactNode;
}

function Rows<Row extends { row: number }>({ caption, headings, rows, children }: RowsProps<Row>): ReactNode {
  const { shown, showMore } = usePaging(rows, PAGE_SIZE, caption);
  if (rows.length === 0) return null;
  return (
    <>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr className="muted">
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr key={row.row}>{children(row)}</tr>
          ))}
        </tbody>
      </table>
      <ShowMore onClick={showMore} />
    </>
  );
}
