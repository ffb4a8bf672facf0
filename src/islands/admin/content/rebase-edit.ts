import { isFields, valueAt, type Fields } from '../../../domain/content/merge-patch.ts';
import { isSame } from '../../../domain/same.ts';

/** `was` is the saved value from which the edits began. The server compares it, to detect a conflict. */
export interface Edit<T> {
  was: T;
  value: T;
}

/**
 * Lays an edit over what is saved now. A field that is still edited keeps its `was`, so that a conflict is still
 * detected. Every other field takes the saved value, as does one whose edit has been saved, perhaps with its reply lost.
 */
export function rebaseEdit<T>(edit: Edit<T>, saved: T): Edit<T> {
  const { was, value } = edit;
  if (isSame(value, was) || isSame(value, saved)) return { was: saved, value: saved };
  // An edited group that a colleague has removed stays whole, since a part of it would be invalid.
  if (!isFields(value) || !isFields(saved)) return edit;

  const fields = Object.keys({ ...saved, ...value }).map((name) => {
    const field = { was: valueAt(was, [name]), value: valueAt(value, [name]) };
    return { name, ...rebaseEdit(field, valueAt(saved, [name])) };
  });
  const gather = (side: 'was' | 'value'): Fields =>
    Object.fromEntries(
      fields.flatMap((field) => (field[side] === undefined ? [] : [[field.name, field[side]]])),
    );
  // Each field comes from a `T`, under the same name.
  return { was: gather('was') as T, value: gather('value') as T };
}
