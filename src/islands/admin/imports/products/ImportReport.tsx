import type { ReactNode } from 'react';
import { ShowMore } from '../../../../components/controls/ShowMore.tsx';
import { Notice } from '../../../../components/feedback/Notice.tsx';
import type { Report } from '../../../../spreadsheets/products/report.ts';
import { usePaging } from '../../../use-paging.ts';

const ENTRIES_SHOWN = 50;

/** The totals of a products file, and by topic what its import adds, changes, guesses and leaves out. */
export function ImportReport({ report: { warning, sections, totals } }: { report: Report }): ReactNode {
  return (
    <>
      <Notice>{warning}</Notice>
      <dl className="import-totals small">
        <dt className="muted">In the file</dt>
        <dd>{totals.file}</dd>
        <dt className="muted">Products</dt>
        <dd>{totals.products}</dd>
      </dl>
      <div>
        {sections.map((section) => (
          <Section key={section.topic} {...section} />
        ))}
      </div>
    </>
  );
}

function Section({ topic, heading, entries }: Report['sections'][number]): ReactNode {
  const { shown, showMore } = usePaging(entries, ENTRIES_SHOWN, topic);
  return (
    <details className="disclosure">
      <summary>{heading}</summary>
      <ul className="import-notes small">
        {shown.map((entry) => (
          <li key={entry}>{entry}</li>
        ))}
      </ul>
      <ShowMore onClick={showMore} />
    </details>
  );
}
