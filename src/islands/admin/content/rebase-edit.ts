import { isFields, valueAt, type Fields } from '../../../domain/content/merge-patch.ts';
import { isSame } from '../../../domain/same.ts';

/** `was` is the saved value from which the edits began. The server compares it, to detect a conflict. */
export interface Edit<T> {
  was: T;
  value: T;
}

/**
 * Rebases an edit onto the latest saved value, field by field. A field with an unsaved change keeps its `was`, so
 * that the server can still detect a conflict. Every other field takes the saved value. That includes a field
 * whose change is already saved, as when a save succeeded but its reply was lost.
 */
export function rebaseEdit<T>(edit: Edit<T>, saved: T): Edit<T> {
  const { was, value } = edit;
  if (isSame(value, was) || isSame(value, saved)) return { was: saved, value: saved };
  // Unless both sides are objects, keep the edit whole. This covers an edited object that a colleague has removed:
  // keeping only its changed fields would make it invalid.
  if (!isFields(value) || !isFields(saved)) return edit;

  const fields = Object.keys({ ...saved, ...value }).map((name) => {
    const field = { was: valueAt(was, [name]), value: valueAt(value, [name]) };
    return { name, ...rebaseEdit(field, valueAt(saved, [name])) };
  });
  const gather = (side: 'was' | 'value'): Fields =>
    Object.fromEntries(
      fields.flatMap((field) => (field[side] === undefined ? [] : [[field.name, field[side]]])),
    );
  // The casts are safe, because each field was taken from a `T` and keeps its name.
  return { was: gather('was') as T, value: gather('value') as T };
}
