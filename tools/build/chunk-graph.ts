import type { ViteUserConfig } from 'astro';
import { CHUNK_GRAPH_PATH, type ChunkGraph } from '../../src/client/shell/prefetch.ts';

/** Modules that always load together, with their imports. Apart, each level of imports costs a round trip. */
const GROUPS = [
  group('at-rest', 'preload-helper', '/src/components/at-rest/', '/src/client/shell/shell.ts'),
  group('react', '/node_modules/(react|react-dom|scheduler|@astrojs/react)/'),
  group('stores', '/src/client/(api|bag|catalogue).ts'),
  // What the islands of every page are made of. None of it may have styles, which would then go to the admin too.
  group(
    'island-parts',
    '/src/islands/[^/]+$',
    '/src/components/(forms|feedback)/',
    '/(DialogHead|ShowMore|Stepper|Sums|CodeForm).tsx',
    '/(use-choice|use-add|use-search|browse|review|subscribers).ts',
    '/icons/(plus|minus|trash)\\.',
  ),
];

function group(name: string, ...paths: string[]): { name: string; test: RegExp } {
  return { name, test: new RegExp(paths.join('|')) };
}

/** Shapes the browser's chunks, and publishes what each island imports, so that it can be fetched without being run. */
export function chunkGraph(): NonNullable<ViteUserConfig['plugins']>[number] {
  return {
    name: 'chunk-graph',
    applyToEnvironment: ({ name }) => name === 'client',
    outputOptions: (options) => ({ ...options, codeSplitting: { groups: GROUPS } }),
    generateBundle: {
      // After Vite has dropped the chunks that held only styles.
      order: 'post',
      handler(_options, bundle) {
        const graph: ChunkGraph = {};
        for (const entry of Object.values(bundle)) {
          if (entry.type !== 'chunk' || !entry.isEntry) continue;
          const files = new Set(entry.imports);
          for (const file of files) {
            const chunk = bundle[file];
            if (chunk?.type === 'chunk') for (const imported of chunk.imports) files.add(imported);
          }
          graph[`/${entry.fileName}`] = [...files].map((file) => `/${file}`);
        }
        this.emitFile({ type: 'asset', fileName: CHUNK_GRAPH_PATH.slice(1), source: JSON.stringify(graph) });
      },
    },
  };
}
