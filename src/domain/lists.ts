/** Adds up the numbers under each key. */
export function tally(entries: Iterable<readonly [key: string, number: number]>): Map<string, number> {
  const totals = new Map<string, number>();
  for (const [key, number] of entries) totals.set(key, (totals.get(key) ?? 0) + number);
  return totals;
}

/** Splits a list, in order, into groups of at most `size` items. */
export function inChunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** The indexes of the values that duplicate an earlier value in the list. */
export function duplicateIndexes(values: readonly (string | number)[]): number[] {
  const seen = new Set<string | number>();
  const indexes: number[] = [];
  for (const [index, value] of values.entries()) {
    if (seen.has(value)) indexes.push(index);
    seen.add(value);
  }
  return indexes;
}

const ROWS_PER_PAGE = 50;

/** Part of a list. `cursor` is where the next part starts, or null at the end. */
export interface Page<Row> {
  rows: Row[];
  cursor: number | null;
}

export function pageOfList<Row>(all: readonly Row[], start = 0): Page<Row> {
  const end = start + ROWS_PER_PAGE;
  return { rows: all.slice(start, end), cursor: end < all.length ? end : null };
}
