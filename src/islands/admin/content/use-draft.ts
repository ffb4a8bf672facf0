import { notifyManager } from '@tanstack/react-query';
import { useState } from 'react';
import { asApiError } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { isSame } from '../../../domain/same.ts';
import { useLeaveWarning } from '../navigation/use-screen.ts';
import { rebaseEdit, type Edit } from './rebase-edit.ts';

export interface Draft<T> {
  value: T;
  saved: T;
  update(change: (value: T) => T): void;
  save(): Promise<void>;
}

/**
 * The unsaved edits of a form. They are laid over the `saved` value, so a colleague's save shows in every field
 * that was not edited here. `send` must leave the newly saved value in the query that `saved` comes from.
 */
export function useDraft<T extends object>(saved: T, send: (edit: Edit<T>) => Promise<unknown>): Draft<T> {
  // Once staff have been told of a conflict, their next save replaces what the colleague saved.
  const [draft, setDraft] = useState<(Edit<T> & { replaces?: true }) | null>(null);
  const overSaved = (edit: Edit<T> | null): Edit<T> =>
    rebaseEdit(edit ?? { was: saved, value: saved }, saved);
  const { was, value } = overSaved(draft);
  useLeaveWarning(!isSame(value, saved));

  async function save(): Promise<void> {
    try {
      await send({ was: draft?.replaces ? saved : was, value });
    } catch (error) {
      if (asApiError(error).body.code === 'showcase_changed')
        setDraft((typed) => typed && { ...typed, replaces: true });
      throw error;
    }
    // The query cache passes the newly `saved` value to React a tick later. Dropping the draft sooner would
    // flash the old values.
    await new Promise<void>((resolve) => notifyManager.schedule(resolve));
    setDraft((typed) =>
      typed && typed !== draft ? { was: value, value: typed.value, replaces: true } : null,
    );
    toast('Saved', 'Shoppers see it once the site has been published.');
  }

  return {
    value,
    saved,
    save,
    update: (change) =>
      setDraft((earlier) => {
        const shown = overSaved(earlier);
        return { ...earlier, was: shown.was, value: change(shown.value) };
      }),
  };
}
