/** By the address of an island or a renderer: all that it imports, however indirectly. */
export type ChunkGraph = Record<string, string[]>;

export const CHUNK_GRAPH_PATH = '/islands.json';

/**
 * Fetches the scripts of the page's first island and of its dialogs without running them, so that they wake from the
 * cache. Those further down then lack only a small file of their own.
 * Not with `rel=prefetch`, which Safari ignores.
 */
export async function prefetchIslands(): Promise<void> {
  // Only a build has chunks.
  if (import.meta.env.DEV) return;
  await idle();
  const islands = [
    document.querySelector('main astro-island'),
    ...document.querySelectorAll('dialog astro-island'),
  ];
  const entries = islands.flatMap((island) =>
    ['component-url', 'renderer-url'].flatMap((name) => island?.getAttribute(name) ?? []),
  );
  const graph: ChunkGraph = JSON.parse((await fetchQuietly(CHUNK_GRAPH_PATH)) ?? '{}');
  for (const url of new Set(entries.flatMap((entry) => [entry, ...(graph[entry] ?? [])]))) {
    // Started all at once, they would make one long task.
    await idle();
    void fetchQuietly(url);
  }
}

/** A failure does not matter: an island fetches what it lacks when it wakes. */
async function fetchQuietly(url: string): Promise<string | null> {
  try {
    const response = await fetch(url, { priority: 'low' });
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}

function idle(): Promise<unknown> {
  return new Promise((resolve) => (window.requestIdleCallback ?? setTimeout)(resolve));
}
