/** Whether two values would be the same as JSON, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const first = new Map(Object.entries(a));
  const second = new Map(Object.entries(b));
  return [...first.keys(), ...second.keys()].every((key) => isSame(first.get(key), second.get(key)));
}
