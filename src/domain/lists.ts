/** Adds up the numbers under each key. */
export function tally(entries: Iterable<readonly [key: string, number: number]>): Map<string, number> {
  const totals = new Map<string, number>();
  for (const [key, number] of entries) totals.set(key, (totals.get(key) ?? 0) + number);
  return totals;
}

/** So many at a time, in order. */
export function inGroups<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** The positions of the values that stood earlier in the list too. */
export function repeats(values: readonly (string | number)[]): number[] {
  const seen = new Set<string | number>();
  return values.flatMap((value, index) => (seen.size === seen.add(value).size ? [index] : []));
}
