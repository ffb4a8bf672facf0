import './product-import.css';
import { useState, type ReactNode } from 'react';
import { Notice } from '../../../../components/feedback/Notice.tsx';
import { Refused } from '../../../../components/feedback/Refused.tsx';
import { adminPaths } from '../../../../domain/staff/admin-paths.ts';
import { countOf } from '../../../../domain/words.ts';
import type { ImportPlan } from '../../../../spreadsheets/products/shop-import.ts';
import { PriceCheck } from '../../catalogue/PriceCheck.tsx';
import { useLeaveWarning } from '../../navigation/use-screen.ts';
import { ActionForm } from '../../parts/ActionForm.tsx';
import { FileButton } from '../../parts/FileButton.tsx';
import { useUpload, type Upload } from '../../parts/use-upload.ts';
import { ImportChoiceFields } from './ImportChoiceFields.tsx';
import { ImportReport } from './ImportReport.tsx';
import { PictureProgress } from './PictureProgress.tsx';
import type { PreviewedImport } from './run-import.ts';

/** The button that takes a products file, and below it the file's report, the import's progress and that of its pictures. */
export function ProductImport(): ReactNode {
  const [isSaving, setSaving] = useState(false);
  const upload = useUpload<PreviewedImport>(
    // The code that parses product files is large, so it loads only when a file is chosen.
    async (file, onProgress) => (await import('./run-import.ts')).previewImport(file, onProgress),
    async (previewed, _id, onProgress) => {
      setSaving(true);
      await previewed.save(onProgress).finally(() => setSaving(false));
      return previewed;
    },
  );
  useLeaveWarning(isSaving);
  const { state, progress } = upload;

  return (
    <div className="stack product-import">
      <div inert={isSaving}>
        <FileButton onFile={(file) => void upload.read(file)}>Import Products</FileButton>
      </div>
      {state.step === 'failed' && <Refused>{state.problem} Nothing was imported.</Refused>}
      {state.step === 'reading' && (
        <p className="small" role="status">
          Reading the file… {progress && `${progress.done} of ${progress.total}`}
        </p>
      )}
      {state.step === 'preview' && (
        <Preview upload={upload} name={state.name} previewed={state.outcome} isSaving={isSaving} />
      )}
      {state.step === 'saved' && (
        <section className="panel stack">
          <Notice tone="good">
            Imported {state.name}. Your products are listed in the shop once it has been published.
          </Notice>
          <PictureProgress />
          <div className="toolbar">
            <a className="button button--small" href={adminPaths.products}>
              See the Products
            </a>
            <button className="button button--small button--outline" type="button" onClick={upload.cancel}>
              Close
            </button>
          </div>
          <ImportReport report={state.outcome.plan.report} />
        </section>
      )}
      {state.step !== 'saved' && !isSaving && <PictureProgress />}
    </div>
  );
}

interface PreviewProps {
  upload: Upload<PreviewedImport>;
  name: string;
  previewed: PreviewedImport;
  isSaving: boolean;
}

function Preview({ upload, name, previewed, isSaving }: PreviewProps): ReactNode {
  const { plan, count } = previewed;
  const { progress } = upload;
  const action = actionFor(plan);
  return (
    <section className="panel stack">
      <p className="text" role="status">
        {name}: {countOf(count, 'product')}. {plan.changes.length} to import, {count - plan.changes.length}{' '}
        here already.
      </p>
      <ActionForm
        action={action ?? 'Nothing to Import'}
        disabled={!action}
        submit={({ id }) => upload.save(id)}
      >
        {() => (
          <>
            <div className="stack" inert={isSaving}>
              <ImportChoiceFields
                previewed={previewed}
                onChange={(choices) => upload.revise(previewed.withChoices(choices))}
              />
              <PriceCheck moves={plan.largeMoves} />
            </div>
            {isSaving && (
              <label className="stack small">
                {progress ? `Saved ${progress.done} of ${progress.total}.` : 'Saving.'} Keep this page open.
                If it is cut off, import the file again, and it goes on from there.
                <progress className="meter" value={progress?.done ?? 0} max={progress?.total} />
              </label>
            )}
          </>
        )}
      </ActionForm>
      <ImportReport report={plan.report} />
      <div>
        <button
          className="button button--small button--outline"
          type="button"
          disabled={isSaving}
          onClick={upload.cancel}
        >
          Cancel
        </button>
      </div>
    </section>
  );
}

/** The label of the save button, or null if the file would change nothing. */
function actionFor({ changes, removals, collections }: ImportPlan): string | null {
  if (changes.length > 0) return `Import ${countOf(changes.length, 'Product')}`;
  if (removals.length > 0) return `Remove ${countOf(removals.length, 'Product')}`;
  return collections.length > 0 ? `Save ${countOf(collections.length, 'Collection')}` : null;
}
