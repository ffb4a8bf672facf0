import { inChunks } from '../../domain/lists.ts';

/** Like `Promise.all` over a map, but a few at a time. Nothing more is started after a failure. */
export async function inBatches<T, R>(
  items: readonly T[],
  work: (item: T) => Promise<R>,
  atOnce = 8,
): Promise<R[]> {
  const results: R[] = [];
  for (const batch of inChunks(items, atOnce)) results.push(...(await Promise.all(batch.map(work))));
  return results;
}
