import type { ReactNode } from 'react';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Refused } from '../../../components/feedback/Refused.tsx';
import type { LeftOutRow } from '../../../spreadsheets/table/table.ts';
import { ActionForm } from './ActionForm.tsx';
import { LeftOutRows } from './FileRows.tsx';
import type { Upload } from './use-upload.ts';

/** The text that the panel shows about an uploaded file. */
export interface UploadText {
  /** A summary of the file's contents, shown after the file's name. */
  summary: string;
  /** The label of the save button, or null when there is nothing to save. */
  action: string | null;
  /** The message shown after saving. */
  done: string;
  /** The heading of the first column in the table of skipped rows, such as "Order". */
  noun: string;
}

interface Props<Outcome> {
  upload: Upload<Outcome>;
  textFor(outcome: Outcome): UploadText;
  /** Draws extra detail below the preview's summary. */
  children?(outcome: Outcome): ReactNode;
}

/** Shows an uploaded spreadsheet's preview with a save button, and then the result of saving. */
export function UploadPanel<Outcome extends { leftOut: LeftOutRow[] }>({
  upload: { state, progress, save, cancel },
  textFor,
  children,
}: Props<Outcome>): ReactNode {
  if (state.step === 'failed') return <Refused>{state.problem}</Refused>;
  if (!('outcome' in state))
    return (
      state.step === 'reading' && (
        <p className="small" role="status">
          Reading the file… {progress && `${progress.done} of ${progress.total}`}
        </p>
      )
    );

  const { step, name, outcome } = state;
  const { summary, done, noun, ...text } = textFor(outcome);
  const action = step === 'preview' && text.action;
  return (
    <section className="panel stack">
      {step === 'saved' ? (
        <Notice tone="good">{done}</Notice>
      ) : (
        <p className="text" role="status">
          {name}: {summary}, {outcome.leftOut.length} left out.
        </p>
      )}
      {progress && (
        <label className="stack small">
          Saved {progress.done} of {progress.total}. Keep this page open. If it is cut off, import the file
          again.
          <progress className="meter" value={progress.done} max={progress.total} />
        </label>
      )}
      <div className="toolbar">
        {action && <ActionForm action={action} submit={({ id }) => save(id)} />}
        <button
          className="button button--small button--outline"
          type="button"
          disabled={progress !== null}
          onClick={cancel}
        >
          {action ? 'Cancel' : 'Close'}
        </button>
      </div>
      <LeftOutRows rows={outcome.leftOut.toSorted((a, b) => a.row - b.row)} noun={noun} />
      {step === 'preview' && children?.(outcome)}
    </section>
  );
}
