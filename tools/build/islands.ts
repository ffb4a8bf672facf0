import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { chunkGraph } from './chunk-graph.ts';

/** Adds `client:wake`, the directive that keeps React off a page until it is needed. */
export function islands(): AstroIntegration {
  return {
    name: 'islands',
    hooks: {
      'astro:config:setup': ({ addClientDirective, injectScript, updateConfig }) => {
        const entrypoint = fileURLToPath(new URL('../../src/client/wake.ts', import.meta.url));
        addClientDirective({ name: 'wake', entrypoint });
        updateConfig({ vite: { plugins: [chunkGraph()] } });
        // Before first paint, so that styles can hide what was built for the bare address.
        injectScript('head-inline', 'document.documentElement.dataset.query=location.search');
      },
    },
  };
}
