import { notifyManager } from '@tanstack/react-query';
import { useState } from 'react';
import { asApiError } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { applyPatch, patchBetween } from '../../../domain/content/merge-patch.ts';
import { isSame } from '../../../domain/same.ts';
import { useLeaveWarning } from '../navigation/use-screen.ts';

export interface Draft<T> {
  value: T;
  update(change: (value: T) => T): void;
  save(): Promise<void>;
}

/** `was` is the saved value from which the edits began. The server compares it, to detect a conflict. */
interface Edit<T> {
  was: T;
  value: T;
}

/**
 * The unsaved edits of a form. They are laid over the `saved` value, so a colleague's save shows in every field
 * that was not edited here. `send` must leave the newly saved value in the query that `saved` comes from.
 */
export function useDraft<T extends object>(saved: T, send: (edit: Edit<T>) => Promise<unknown>): Draft<T> {
  // Once staff have been told of a conflict, their next save replaces what the colleague saved.
  const [draft, setDraft] = useState<(Edit<T> & { replaces?: true }) | null>(null);
  // The patch only sets fields that `T` has.
  const overSaved = (edit: Edit<T> | null): T =>
    edit ? (applyPatch(saved, patchBetween(edit.was, edit.value)) as T) : saved;
  const value = overSaved(draft);
  useLeaveWarning(!isSame(value, saved));

  async function save(): Promise<void> {
    const edit = draft && !draft.replaces ? draft : { was: saved, value };
    try {
      await send({ was: edit.was, value: edit.value });
    } catch (error) {
      if (asApiError(error).body.code === 'showcase_changed')
        setDraft((typed) => typed && { ...typed, replaces: true });
      throw error;
    }
    // The query cache passes the newly `saved` value to React a tick later. Dropping the draft sooner would
    // flash the old values.
    await new Promise<void>((resolve) => notifyManager.schedule(resolve));
    setDraft((typed) =>
      typed && typed !== draft ? { was: edit.value, value: typed.value, replaces: true } : null,
    );
    toast('Saved', 'Shoppers see it once the site has been published.');
  }

  return {
    value,
    save,
    update: (change) =>
      setDraft((earlier) => ({ was: saved, ...earlier, value: change(earlier?.value ?? saved) })),
  };
}
