import { useRef, useState } from 'react';
import { asApiError } from '../../../client/api.ts';
import { checkFileSize } from '../../../spreadsheets/table/file-size.ts';
import { Unreadable } from '../../../spreadsheets/table/unreadable.ts';
import type { TableFile } from '../../../spreadsheets/table/workbook.ts';
import { useSave } from '../data/use-save.ts';

type Step<Outcome> =
  | { step: 'idle' | 'reading' }
  | { step: 'failed'; problem: string }
  | { step: 'preview' | 'saved'; name: string; outcome: Outcome };

export interface Progress {
  done: number;
  total: number;
}

export type OnProgress = (progress: Progress) => void;

export interface Upload<Outcome> {
  state: Step<Outcome>;
  /** How far a long preview or save has got. Null while neither is running. */
  progress: Progress | null;
  read(file: File): Promise<void>;
  /**
   * Saves the previewed file. After a failure it is safe to call again with the same idempotency key, `id`.
   */
  save(id: string): Promise<void>;
  /** Changes the preview, before it is saved. */
  revise(outcome: Outcome): void;
  cancel(): void;
}

/**
 * Holds the state of a spreadsheet upload: the file is read in the browser, previewed, and only then saved.
 */
export function useUpload<Outcome>(
  preview: (file: TableFile, onProgress: OnProgress) => Promise<Outcome>,
  save: (previewed: Outcome, id: string, onProgress: OnProgress) => Promise<Outcome>,
): Upload<Outcome> {
  const [state, setState] = useState<Step<Outcome>>({ step: 'idle' });
  const [progress, setProgress] = useState<Progress | null>(null);
  const saveChange = useSave();
  const latest = useRef<File>(null);

  async function previewOf(file: File): Promise<Step<Outcome>> {
    try {
      checkFileSize(file.size);
      const { openTableFile } = await import('../../../spreadsheets/table/workbook.ts');
      return {
        step: 'preview',
        name: file.name,
        outcome: await preview(await openTableFile(new Uint8Array(await file.arrayBuffer())), setProgress),
      };
    } catch (error) {
      return {
        step: 'failed',
        problem: error instanceof Unreadable ? error.message : asApiError(error).userMessage,
      };
    }
  }

  return {
    state,
    progress,
    revise: (outcome) => state.step === 'preview' && setState({ ...state, outcome }),
    cancel: () => setState({ step: 'idle' }),
    async read(file) {
      latest.current = file;
      setState({ step: 'reading' });
      const next = await previewOf(file);
      setProgress(null);
      if (latest.current === file) setState(next);
    },
    async save(id) {
      if (state.step !== 'preview') return;
      const outcome = await saveChange(save(state.outcome, id, setProgress)).finally(() => setProgress(null));
      setState({ ...state, step: 'saved', outcome });
    },
  };
}
