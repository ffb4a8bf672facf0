export interface Result {
  title: string;
  figures: Record<string, string | number>;
  /** The promises that were broken. Any one fails the run. */
  faults: string[];
}

export type Benchmark = () => AsyncIterable<Result>;

export async function timed<T>(work: () => Promise<T>): Promise<{ value: T; ms: number }> {
  const start = performance.now();
  const value = await work();
  return { value, ms: performance.now() - start };
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

export function spread(times: readonly number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return `median ${seconds(sorted[sorted.length >> 1] ?? 0)}, slowest ${seconds(sorted.at(-1) ?? 0)}`;
}
