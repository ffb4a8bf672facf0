import { notifyManager, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { asApiError, send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { isSame } from '../../../domain/same.ts';
import type { ShowcaseSave } from '../../../domain/showcase/showcase.schema.ts';
import type { FormState } from '../../use-form.ts';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { useLeaveWarning } from '../navigation/use-screen.ts';

export interface PartEditor<Part> {
  value: Part;
  change(changes: Partial<Part>): void;
  /** Returns the props for an input that edits one of the part's text fields. */
  text(form: FormState, field: keyof Part & string, label: string): InputProps;
  save(): Promise<void>;
}

type InputProps = ReturnType<FormState['field']> & {
  value: string;
  onChange(event: { target: { value: string } }): void;
};

interface Source<Part> {
  name: keyof ShowcaseSave;
  saved: Part;
  /** Set for a collection that is not saved yet. The server then checks that its slug is not taken. */
  isNew?: boolean;
}

/**
 * Edit state for one part of the storefront: the announcement, the hero or a collection. Edits are laid over
 * the saved value, so a colleague's save shows in every field that was not edited here.
 */
export function usePart<Part extends object>({ name, saved, isNew }: Source<Part>): PartEditor<Part> {
  const client = useQueryClient();
  const saveChange = useSave();
  /**
   * The unsaved edits. `was` is the saved value when editing began, which the server compares to detect a
   * conflict. After a conflict `was` is null, so the next save replaces the colleague's version.
   */
  const [draft, setDraft] = useState<{ was: Part | null; changes: Partial<Part> } | null>(null);
  const value = { ...saved, ...draft?.changes };
  useLeaveWarning(!isSame(value, saved));

  function change(changes: object): void {
    setDraft((earlier) => ({
      was: earlier ? earlier.was : saved,
      changes: { ...earlier?.changes, ...changes },
    }));
  }

  async function save(): Promise<void> {
    const was = draft?.was ?? saved;
    const json = { [name]: { value: { ...was, ...draft?.changes }, ...(!isNew && { was }) } };
    try {
      await saveChange(
        send(() => admin.showcase.$put({ json })),
        (cache, showcase) => cache.setQueryData(queries.showcase.queryKey, showcase),
      );
    } catch (error) {
      if (asApiError(error).body.code !== 'showcase_changed') throw error;
      await client.query(queries.showcase);
      setDraft((typed) => typed && { ...typed, was: null });
      throw error;
    }
    // The query cache passes the newly `saved` value to React a tick later. Dropping the draft sooner would
    // flash the old values.
    await new Promise<void>((resolve) => notifyManager.schedule(resolve));
    setDraft((typed) => (typed && typed !== draft ? { ...typed, was: null } : null));
    toast('Saved', 'Shoppers see it once the site has been published.');
  }

  return {
    value,
    change,
    save,
    text: (form, field, label) => ({
      ...form.field(`${name}.value.${field}`, label),
      value: String(value[field]),
      onChange: ({ target }) => change({ [field]: target.value }),
    }),
  };
}
