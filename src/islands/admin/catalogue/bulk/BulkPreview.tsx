import type { ReactNode } from 'react';
import type { BulkPlan } from '../../../../domain/catalogue/editing/bulk-edit.ts';
import type { CatalogueEntry } from '../../../../domain/catalogue/product.schema.ts';
import { tally } from '../../../../domain/lists.ts';
import { countOf } from '../../../../domain/words.ts';
import { FileRows } from '../../parts/FileRows.tsx';

type LeftOut = BulkPlan['leftOut'];

/** Summarises a bulk edit, as in "28 products will change. Left out: already on sale (2)." */
export function BulkSummary({ changed, leftOut }: { changed: number; leftOut: LeftOut }): ReactNode {
  const reasons = [...tally(leftOut.map(({ reason }) => [reason, 1]))].map(
    ([reason, count]) => `${reason.toLowerCase()} (${count})`,
  );
  return (
    <p role="status">
      {changed === 0 ? 'Nothing' : countOf(changed, 'product')} will change.{' '}
      {reasons.length > 0 && <span className="tone-amber">Left out: {reasons.join(', ')}.</span>}
    </p>
  );
}

interface Props {
  changed: { entry: CatalogueEntry; from: string; to: string }[];
  leftOut: LeftOut;
}

export function BulkPreview({ changed, leftOut }: Props): ReactNode {
  const keyed = <Row extends { entry: CatalogueEntry }>(row: Row): Row & { row: number } => ({
    ...row,
    row: row.entry.id,
  });
  return (
    <>
      <FileRows caption="Left out" headings={['Product', 'Why']} rows={leftOut.map(keyed)}>
        {({ entry, reason }) => (
          <>
            <th scope="row">{entry.name}</th>
            <td className="tone-amber">{reason}</td>
          </>
        )}
      </FileRows>
      <FileRows caption="Will change" headings={['Product', 'From', 'To']} rows={changed.map(keyed)}>
        {({ entry, from, to }) => (
          <>
            <th scope="row">{entry.name}</th>
            <td className="muted">{from}</td>
            <td>{to}</td>
          </>
        )}
      </FileRows>
    </>
  );
}
