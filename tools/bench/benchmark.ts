export interface Result {
  title: string;
  figures: Record<string, string | number>;
  /** The requirements that the benchmark did not meet. Any fault fails the run. */
  faults: string[];
}

export interface Options {
  /** The address of another shop's page, to measure beside ours. */
  peer?: string;
}

export type Benchmark = (options: Options) => AsyncIterable<Result>;

export async function timed<T>(work: () => Promise<T>): Promise<{ value: T; ms: number }> {
  const start = performance.now();
  const value = await work();
  return { value, ms: performance.now() - start };
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} KB`;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

export function spread(times: readonly number[]): string {
  return `median ${seconds(median(times))}, slowest ${seconds(Math.max(0, ...times))}`;
}

/** Formats times in milliseconds as the median, then the least and the most. */
export function range(times: readonly number[]): string {
  const [middle, least, most] = [median(times), Math.min(...times), Math.max(...times)].map(Math.round);
  return `${middle} ms (${least} to ${most})`;
}

/** Runs `work` several times, one after another so that no run slows the next. */
export async function repeat<T>(runs: number, work: () => Promise<T>): Promise<T[]> {
  const values: T[] = [];
  while (values.length < runs) values.push(await work());
  return values;
}

/** Takes whether each named requirement was met, and returns the names of those that were not. */
export function broken(requirements: Record<string, boolean>): Result['faults'] {
  return Object.keys(requirements).filter((requirement) => !requirements[requirement]);
}
