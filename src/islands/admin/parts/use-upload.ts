import { useRef, useState } from 'react';
import { asApiError } from '../../../client/api.ts';
import { checkFileSize } from '../../../spreadsheets/table/file-size.ts';
import { Unreadable } from '../../../spreadsheets/table/unreadable.ts';
import { useSave } from '../data/use-save.ts';

type Step<Verdicts> =
  | { step: 'idle' | 'reading' }
  | { step: 'failed'; problem: string }
  | { step: 'preview' | 'saved'; name: string; verdicts: Verdicts };

export interface Upload<Verdicts> {
  state: Step<Verdicts>;
  read(file: File): Promise<void>;
  /**
   * Saves the previewed file. After a failure it is safe to call again with the same idempotency key, `id`.
   */
  save(id: string): Promise<void>;
  cancel(): void;
}

/**
 * Holds the state of a spreadsheet upload: the file is read in the browser, previewed, and only then saved.
 */
export function useUpload<Verdicts>(
  preview: (bytes: Uint8Array) => Promise<Verdicts>,
  save: (previewed: Verdicts, id: string) => Promise<Verdicts>,
): Upload<Verdicts> {
  const [state, setState] = useState<Step<Verdicts>>({ step: 'idle' });
  const saveChange = useSave();
  const latest = useRef<File>(null);

  async function previewOf(file: File): Promise<Step<Verdicts>> {
    try {
      checkFileSize(file.size);
      return {
        step: 'preview',
        name: file.name,
        verdicts: await preview(new Uint8Array(await file.arrayBuffer())),
      };
    } catch (error) {
      return {
        step: 'failed',
        problem: error instanceof Unreadable ? error.message : asApiError(error).sentence,
      };
    }
  }

  return {
    state,
    cancel: () => setState({ step: 'idle' }),
    async read(file) {
      latest.current = file;
      setState({ step: 'reading' });
      const next = await previewOf(file);
      if (latest.current === file) setState(next);
    },
    async save(id) {
      if (state.step === 'preview')
        setState({ ...state, step: 'saved', verdicts: await saveChange(save(state.verdicts, id)) });
    },
  };
}
