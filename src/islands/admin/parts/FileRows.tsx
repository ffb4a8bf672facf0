import './file-preview.css';
import type { ReactNode } from 'react';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import type { LeftOutRow } from '../../../spreadsheets/table/table.ts';
import { usePaging } from '../../use-paging.ts';

const PAGE_SIZE = 50;

export function LeftOutRows({ rows, noun = 'Item' }: { rows: LeftOutRow[]; noun?: string }): ReactNode {
  return (
    <FileRows caption="Left out" headings={[noun, 'Row']} rows={rows}>
      {({ row, label, reason }) => (
        <>
          <th scope="row">
            {label} <small className="tone-amber">{reason}</small>
          </th>
          <td className="muted">{row}</td>
        </>
      )}
    </FileRows>
  );
}

interface RowsProps<Row> {
  caption: string;
  headings: string[];
  rows: Row[];
  children(row: Row): ReactNode;
}

export function FileRows<Row extends { row: number }>({
  caption,
  headings,
  rows,
  children,
}: RowsProps<Row>): ReactNode {
  const { shown, showMore } = usePaging(rows, PAGE_SIZE, caption);
  if (rows.length === 0) return null;
  return (
    <>
      <table className="file-rows">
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
