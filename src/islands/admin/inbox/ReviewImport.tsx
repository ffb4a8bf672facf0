import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { inChunks } from '../../../domain/lists.ts';
import { IMPORT_LIMITS } from '../../../domain/reviews/review.ts';
import { countOf } from '../../../domain/words.ts';
import type { ImportOutcome } from '../../../server/reviews/import.ts';
import type { ReviewsFile } from '../../../spreadsheets/reviews/reviews-file.ts';
import { FileButton } from '../parts/FileButton.tsx';
import { UploadPanel, type UploadText } from '../parts/UploadPanel.tsx';
import { useUpload } from '../parts/use-upload.ts';

interface Outcome extends ReviewsFile, Pick<ImportOutcome, 'added' | 'known'> {}

export function ReviewImport(): ReactNode {
  const upload = useUpload(
    async (file) => {
      const { readReviewsFile } = await import('../../../spreadsheets/reviews/reviews-file.ts');
      return importReviews(readReviewsFile(file), true);
    },
    // Report the preview's counts, not the save's. If a save is retried after a lost reply, the server counts
    // the reviews from the first attempt as already imported.
    async (previewed) => {
      await importReviews(previewed, false);
      return previewed;
    },
  );
  return (
    <>
      <div>
        <FileButton onFile={(file) => void upload.read(file)}>Import from Judge.me</FileButton>
      </div>
      <UploadPanel upload={upload} textFor={textFor} />
    </>
  );
}

function textFor({ added, known }: Outcome): UploadText {
  return {
    summary: `${countOf(added, 'new review')}, ${known} here already`,
    action: added > 0 ? `Import ${countOf(added, 'Review')}` : null,
    done: `Imported ${countOf(added, 'review')}.`,
    noun: 'Product',
  };
}

async function importReviews(file: ReviewsFile, preview: boolean): Promise<Outcome> {
  // Sorting by product puts a product's reviews in the same batch, so they take fewer storage writes.
  const rows = file.rows.toSorted((a, b) => a.handle.localeCompare(b.handle));
  const outcome = { rows, leftOut: [...file.leftOut], added: 0, known: 0 };
  for (const reviews of inChunks(rows, IMPORT_LIMITS.atOnce)) {
    const { added, known, refused } = await send(() => admin.reviews.$post({ json: { reviews, preview } }));
    outcome.added += added;
    outcome.known += known;
    outcome.leftOut.push(
      ...refused.map(({ index, reason }) => ({
        row: reviews[index]?.row ?? 0,
        label: reviews[index]?.handle ?? '',
        reason,
      })),
    );
  }
  return outcome;
}
