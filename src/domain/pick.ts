/**
 * A copy of an object with only these fields. API responses are built this way, so that a new stored field is
 * never exposed by accident.
 */
export function pick<T extends object, Field extends keyof T>(
  object: T,
  fields: readonly Field[],
): Pick<T, Field> {
  // Object.fromEntries cannot know which keys it is given.
  return Object.fromEntries(fields.map((field) => [field, object[field]])) as Pick<T, Field>;
}
