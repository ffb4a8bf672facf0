import type { ReactNode } from 'react';

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  /**
   * A cell renderer for each column, keyed by heading. The first column is the row's header; the rest are
   * figures.
   */
  columns: Record<string, (row: Row) => ReactNode>;
}

/** A data table that scrolls sideways when it is too wide. It takes focus, so the keyboard can scroll it. */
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
