import type { ReactNode } from 'react';

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  /** By heading. The first names its row, and the others are figures. */
  columns: Record<string, (row: Row) => ReactNode>;
}

/** Scrolls by itself where it is too wide, also by keyboard. */
export function Table<Row>({ label, rows, columns }: Props<Row>): ReactNode {
  return (
    <div className="sheet" role="region" aria-label={label} tabIndex={0}>
      <table className="table">
        <thead>
          <tr>
            {Object.keys(columns).map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {Object.entries(columns).map(([heading, cellOf], column) =>
                column === 0 ? (
                  <th key={heading} scope="row">
                    {cellOf(row)}
                  </th>
                ) : (
                  <td key={heading}>{cellOf(row)}</td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
