/** The positions of the values that stood earlier in the list too. */
export function repeats(values: readonly (string | number)[]): number[] {
  const seen = new Set<string | number>();
  return values.flatMap((value, index) => (seen.size === seen.add(value).size ? [index] : []));
}
