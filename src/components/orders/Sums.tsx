import type { ReactNode } from 'react';

export function Sums({ rows, total }: { rows: [string, ReactNode][]; total?: string }): ReactNode {
  return (
    <dl className="sums">
      {rows.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
      {total && (
        <div className="sums__total">
          <dt>Total</dt>
          <dd>{total}</dd>
        </div>
      )}
    </dl>
  );
}
