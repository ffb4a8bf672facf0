import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { download } from '../../../client/download.ts';
import { inChunks } from '../../../domain/lists.ts';
import { IMPORTED_AT_ONCE } from '../../../domain/subscribers/subscribers.ts';
import { countOf } from '../../../domain/words.ts';
import type { ImportedCounts } from '../../../server/subscribers/files.ts';
import type { CustomersFile } from '../../../spreadsheets/shopify/customers-file.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { FileButton } from '../parts/FileButton.tsx';
import { UploadPanel, type UploadText } from '../parts/UploadPanel.tsx';
import { useUpload } from '../parts/use-upload.ts';

type Outcome = CustomersFile & ImportedCounts;

export function MailingList({ subscribers }: { subscribers: number }): ReactNode {
  const upload = useUpload(
    async (file) => {
      const { readCustomersFile } = await import('../../../spreadsheets/shopify/customers-file.ts');
      return importSubscribers(readCustomersFile(file), true);
    },
    async (previewed) => {
      await importSubscribers(previewed, false);
      return previewed;
    },
  );
  return (
    <section className="stack">
      <h2 className="label">The list</h2>
      <p>{countOf(subscribers, 'confirmed subscriber')}.</p>
      <div className="toolbar">
        <ActionForm
          action="Download the List"
          quiet
          submit={() => download(admin['subscribers.csv'].$get(), 'subscribers.csv')}
        />
        <FileButton onFile={(file) => void upload.read(file)}>Import Shopify Customers</FileButton>
      </div>
      <UploadPanel upload={upload} textFor={textFor} />
    </section>
  );
}

function textFor({ added, known, left, declined }: Outcome): UploadText {
  return {
    summary: `${added} to add, ${known} here already, ${declined} who did not agree, ${left} who unsubscribed here`,
    action: added > 0 ? `Add ${countOf(added, 'Subscriber')}` : null,
    done: `Added ${countOf(added, 'subscriber')}. None was mailed about it.`,
    noun: 'Address',
  };
}

/** Imports the file's addresses in batches and adds up the counts. With `preview`, nothing is saved. */
async function importSubscribers(file: CustomersFile, preview: boolean): Promise<Outcome> {
  const outcome = { ...file, added: 0, known: 0, left: 0 };
  for (const emails of inChunks(file.emails, IMPORTED_AT_ONCE)) {
    const counts = await send(() => admin.subscribers.$post({ json: { emails, preview } }));
    for (const name of ['added', 'known', 'left'] as const) outcome[name] += counts[name];
  }
  return outcome;
}
