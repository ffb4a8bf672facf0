/** A copy of an object with only these fields. API answers are built this way, so that no stored field joins one unasked. */
export function pick<T extends object, Field extends keyof T>(
  object: T,
  fields: readonly Field[],
): Pick<T, Field> {
  // Object.fromEntries cannot know which keys it is given.
  return Object.fromEntries(fields.map((field) => [field, object[field]])) as Pick<T, Field>;
}
