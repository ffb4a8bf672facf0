import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import type { ShowcaseSave } from '../../../domain/showcase/showcase.schema.ts';
import type { FormState } from '../../use-form.ts';
import { useDraft } from '../content/use-draft.ts';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';

export interface PartEditor<Part> {
  value: Part;
  change(changes: Partial<Part>): void;
  /** Returns the props for an input that edits one text field of `value`. */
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

/** Holds and saves staff's edits to one part of the storefront: the announcement bar or a collection. */
export function usePart<Part extends object>({ name, saved, isNew }: Source<Part>): PartEditor<Part> {
  const saveChange = useSave();
  const { value, update, save } = useDraft(saved, (edit) =>
    saveChange(
      send(() => admin.showcase.$put({ json: { [name]: isNew ? { value: edit.value } : edit } })),
      (cache, showcase) => cache.setQueryData(queries.showcase.queryKey, showcase),
    ),
  );
  const change = (changes: object): void => update((earlier) => ({ ...earlier, ...changes }));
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
