import { fileURLToPath } from 'node:url';
import type { ViteUserConfig } from 'astro';
import { CHUNK_GRAPH_PATH, type ChunkGraph } from '../../src/client/shell/prefetch.ts';

/**
 * Groups of modules that always load together, each bundled with its imports into one chunk. As separate
 * chunks, each level of imports would cost a network round trip.
 */
const GROUPS = [
  group('at-rest', 'preload-helper', '/src/components/at-rest/', '/src/client/shell/shell.ts'),
  group('react', '/node_modules/(react|react-dom|scheduler|@astrojs/react)/'),
  group('stores', '/src/client/(api|bag|catalogue|adding/failed-add).ts'),
  // Modules shared by the React islands of every page. They must not import styles, because the admin pages load
  // this chunk and would get those styles too.
  group(
    'island-parts',
    '/src/islands/[^/]+$',
    '/src/components/(forms|feedback)/',
    '/(DialogHead|ShowMore|Stepper|Sums|CodeForm|LinePicture).tsx',
    '/icons/(plus|minus|trash)\\.',
  ),
  // Modules shared by the islands for browsing products, such as search and reviews. The shopping bag's island
  // does not need them.
  group('browsing', '/(use-wait-for-unit|use-search|browse|searched-options|review|subscribers).ts'),
  // What the checkout, the receipt, the account and the admin share.
  group(
    'order-parts',
    '/src/components/orders/',
    '/src/islands/address/',
    '/src/domain/(pick|same|customers/email|pricing/(rates|delivery)|orders/(cards|receipt|shipment)).ts',
    '/icons/printer\\.',
  ),
  // Modules shared by the admin's screens. This chunk also absorbs any import of theirs that is in no group above.
  // So a module that a storefront island also uses must be in one of those groups, or shoppers would download this
  // chunk.
  group(
    'admin-parts',
    '/src/islands/admin/(data|navigation|parts)/',
    '/src/client/admin/download.ts',
    '/(shelf-counts.ts|traffic/source.ts|UnitsField.tsx|Pager.tsx|showcase/(brand|collections).ts|admin-paths.ts)',
  ),
];

const PRELOAD = fileURLToPath(new URL('../../src/client/preload.ts', import.meta.url));

function group(name: string, ...paths: string[]): { name: string; test: RegExp } {
  return { name, test: new RegExp(paths.join('|')) };
}

/**
 * A Vite plugin that groups the browser's chunks, and publishes a JSON list of the files that each entry
 * chunk imports, so that a page can prefetch an island's code without running it.
 */
export function chunkGraph(): NonNullable<ViteUserConfig['plugins']>[number] {
  return {
    name: 'chunk-graph',
    applyToEnvironment: ({ name }) => name === 'client',
    load: {
      order: 'pre',
      handler: (id) =>
        id === '\0vite/preload-helper.js' ? `export * from ${JSON.stringify(PRELOAD)}` : null,
    },
    outputOptions: (options) => ({ ...options, codeSplitting: { groups: GROUPS } }),
    generateBundle: {
      // Run after Vite has dropped the chunks that held only styles.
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
