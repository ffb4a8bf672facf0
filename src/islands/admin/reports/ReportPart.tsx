import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { download } from '../../../client/admin/download.ts';
import type { Range } from '../../../domain/reports/report.ts';
import type { ReportTable } from '../../../server/reports/report-files.ts';
import { ActionForm } from '../parts/ActionForm.tsx';

interface Props {
  title: string;
  report: Range;
  /** The label of the download button for each CSV table that this part of the report offers. */
  files: Partial<Record<ReportTable, string>>;
  children: ReactNode;
}

export function ReportPart({ title, report: { from, to }, files, children }: Props): ReactNode {
  // The cast is needed because Object.entries types every key as a plain string.
  const downloads = Object.entries(files) as [ReportTable, string][];
  return (
    <section className="stack">
      <div className="row row--apart">
        <h2 className="label">{title}</h2>
        <div className="toolbar">
          {downloads.map(([of, action]) => (
            <ActionForm
              key={of}
              action={action}
              quiet
              submit={() =>
                download(admin['report.csv'].$get({ query: { from, to, of } }), `${of}-${from}-to-${to}.csv`)
              }
            />
          ))}
        </div>
      </div>
      {children}
    </section>
  );
}
