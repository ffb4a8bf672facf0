import { idle } from '../idle.ts';

/**
 * Maps the URL of an island's or renderer's script to the URLs of all the chunks that it imports, directly or
 * not.
 */
export type ChunkGraph = Record<string, string[]>;

export const CHUNK_GRAPH_PATH = '/islands.json';

/**
 * Downloads, without running them, the scripts of the page's first island and of the islands in its dialogs,
 * so that they later load from the cache. Other islands share most of those chunks, and then need only a
 * small file each. It uses `fetch` because Safari ignores `rel=prefetch`.
 */
export async function prefetchIslands(): Promise<void> {
  // The dev server does not bundle, so it has no chunks to prefetch.
  if (import.meta.env.DEV) return;
  const islands = [
    document.querySelector('main astro-island'),
    ...document.querySelectorAll('dialog astro-island'),
  ];
  const entries = islands.flatMap((island) =>
    ['component-url', 'renderer-url'].flatMap((name) => island?.getAttribute(name) ?? []),
  );
  const graph: ChunkGraph = JSON.parse((await fetchQuietly(CHUNK_GRAPH_PATH)) ?? '{}');
  for (const url of new Set(entries.flatMap((entry) => [entry, ...(graph[entry] ?? [])]))) {
    // Wait for idle time before each fetch. Starting them all together would block the main thread.
    await idle();
    void fetchQuietly(url);
  }
}

/**
 * Fetches at low priority, and returns null on failure. That is harmless: an island fetches any missing
 * script later.
 */
async function fetchQuietly(url: string): Promise<string | null> {
  try {
    const response = await fetch(url, { priority: 'low' });
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}
