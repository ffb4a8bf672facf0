import type { ReactNode } from 'react';
import { countOf } from '../../../domain/words.ts';
import { useLeaveWarning } from '../navigation/use-screen.ts';
import { FileButton } from '../parts/FileButton.tsx';
import { UploadPanel, type UploadText } from '../parts/UploadPanel.tsx';
import { useUpload } from '../parts/use-upload.ts';
import { IMPORTS, type ImportKind, type ImportOutcome } from './shopify-files.ts';

/** The button that takes one of Shopify's exports, and below it the file's preview and the import's progress. */
export function ShopifyImport({ kind }: { kind: ImportKind }): ReactNode {
  const { noun, preview } = IMPORTS[kind];
  const upload = useUpload<ImportOutcome>(preview, async (previewed, _id, onProgress) => {
    await previewed.save(onProgress);
    // Report the preview's counts, not the save's. If a save is retried, the server counts the records from the
    // first attempt as already imported.
    return previewed;
  });
  useLeaveWarning(upload.progress !== null);

  const textFor = ({ added, known, detail, afterwards }: ImportOutcome): UploadText => ({
    summary: `${detail}. ${added} to import, ${known} here already`,
    action: added > 0 ? `Import ${countOf(added, noun)}` : null,
    done: `Imported ${countOf(added, noun.toLowerCase())}. ${afterwards}`,
    noun,
  });
  return (
    <div className="stack">
      <div>
        <FileButton onFile={(file) => void upload.read(file)}>Import Shopify {noun}s</FileButton>
      </div>
      <UploadPanel upload={upload} textFor={textFor} />
    </div>
  );
}
