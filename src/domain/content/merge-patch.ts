// JSON Merge Patch (RFC 7386): a patch has the fields that change, and null for a field to delete. An array is
// replaced whole.
import { isSame } from '../same.ts';
import { requireUnchanged } from '../stale-edits.ts';

export type Fields = Record<string, unknown>;

/** The names of the fields that lead to a value, such as `['settings', 'returns', 'days']`. */
export type Path = string[];

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Reads an own property of `value`. Inherited ones are ignored, because a page or a category may be named
 * "constructor", which every object inherits.
 */
function fieldOf(value: unknown, name: string): unknown {
  return isFields(value) && Object.hasOwn(value, name) ? (value[name] ?? undefined) : undefined;
}

function namesIn(...values: unknown[]): string[] {
  return [...new Set(values.filter(isFields).flatMap(Object.keys))];
}

function fieldsFrom(names: string[], valueOf: (name: string) => unknown): Fields {
  return Object.fromEntries(
    names.map((name) => [name, valueOf(name)]).filter(([, value]) => value !== undefined),
  );
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce(fieldOf, value);
}

export function applyPatch(base: unknown, patch: Fields): Fields {
  return fieldsFrom(namesIn(base, patch), (name) => {
    if (Object.hasOwn(patch, name) && patch[name] === null) return undefined;
    const change = fieldOf(patch, name);
    return isFields(change) ? applyPatch(fieldOf(base, name), change) : (change ?? fieldOf(base, name));
  });
}

/** The patch that turns `base` into `wanted`. */
export function patchBetween(base: unknown, wanted: unknown): Fields {
  return fieldsFrom(namesIn(base, wanted), (name) => {
    const [before, after] = [fieldOf(base, name), fieldOf(wanted, name)];
    if (!isFields(before) || !isFields(after)) return isSame(before, after) ? undefined : (after ?? null);
    const inner = patchBetween(before, after);
    return Object.keys(inner).length > 0 ? inner : undefined;
  });
}

/**
 * The paths at which two values differ. A nested object that only one of them has gives a single path, not one for
 * each of its fields.
 */
export function changedPaths(before: unknown, after: unknown): Path[] {
  if (!isFields(before) || !isFields(after)) return isSame(before, after) ? [] : [[]];
  return namesIn(before, after).flatMap((name) =>
    changedPaths(fieldOf(before, name), fieldOf(after, name)).map((path) => [name, ...path]),
  );
}

/**
 * Applies to `current` only the fields that a form changed, from `was` to `value`, so that a colleague's save of
 * other fields is kept. Refuses if a colleague has changed one of the same fields.
 */
export function mergeEdit(
  current: unknown,
  was: unknown,
  value: unknown,
  nameOf: (path: Path) => string,
): Fields {
  // If the form added a whole nested object, such as the home page's `hero`, check each of its fields separately.
  // A colleague may have added the same object with other fields, which is not a conflict.
  const fieldsAt = (path: Path): Path[] =>
    isFields(valueAt(value, path))
      ? namesIn(valueAt(value, path)).flatMap((name) => fieldsAt([...path, name]))
      : [path];
  for (const path of changedPaths(was, value).flatMap(fieldsAt)) {
    // Pass null for a missing field, because `requireUnchanged` skips its check when `seen` is undefined.
    const [seen, stored, wanted] = [was, current, value].map((each) => valueAt(each, path) ?? null);
    requireUnchanged(nameOf(path), { seen, current: stored, wanted }, 'showcase_changed');
  }
  return applyPatch(current, patchBetween(was, value));
}
