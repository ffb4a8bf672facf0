import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { addRedirects } from '../../../domain/content/redirect-faults.ts';
import { countOf } from '../../../domain/words.ts';
import type { LeftOutRow } from '../../../spreadsheets/table/table.ts';
import { Unreadable } from '../../../spreadsheets/table/unreadable.ts';
import type { TableFile } from '../../../spreadsheets/table/workbook.ts';
import { useSaveContent } from '../content/use-save-content.ts';
import { queries } from '../data/queries.ts';
import { FileButton } from '../parts/FileButton.tsx';
import { UploadPanel } from '../parts/UploadPanel.tsx';
import { useUpload } from '../parts/use-upload.ts';

interface Outcome {
  /** The file's redirects (old address to new) that the shop lacks, or has with a different destination. */
  redirects: Record<string, string>;
  summary: string;
  leftOut: LeftOutRow[];
}

export function RedirectImport(): ReactNode {
  const client = useQueryClient();
  const saveContent = useSaveContent();

  async function preview(file: TableFile): Promise<Outcome> {
    const { readRedirects, readRedirectsTable } =
      await import('../../../spreadsheets/shopify/redirects-file.ts');
    const table = readRedirectsTable(file);
    if (!table)
      throw new Unreadable(
        'This is not a file of redirects: it needs the columns "Redirect from" and "Redirect to".',
      );
    const [content, products] = await Promise.all([
      client.query(queries.settings),
      client.query(queries.inventory),
    ]);
    const before = new Map(Object.entries(content.redirects));
    const { redirects, summary, skipped } = addRedirects(readRedirects(table, content.settings.url), before, {
      ...content,
      products,
    });
    return {
      redirects: Object.fromEntries([...redirects].filter(([from, to]) => before.get(from) !== to)),
      summary,
      leftOut: skipped.map(({ rule, reason }) => ({ row: rule.cell.row, label: rule.from, reason })),
    };
  }

  const upload = useUpload(preview, async (outcome) => {
    await saveContent({ redirects: outcome.redirects });
    return outcome;
  });
  return (
    <div className="stack">
      <div>
        <FileButton onFile={(file) => void upload.read(file)}>Import Redirects</FileButton>
      </div>
      <UploadPanel
        upload={upload}
        textFor={({ redirects, summary }) => {
          const { length } = Object.keys(redirects);
          return {
            summary,
            action: length > 0 ? `Import ${countOf(length, 'Redirect')}` : null,
            done: `Imported ${countOf(length, 'redirect')}. They work once the site has been published.`,
            noun: 'Old address',
          };
        }}
      />
    </div>
  );
}
