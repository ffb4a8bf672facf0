import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { chunkGraph } from './chunk-graph.ts';
import { HEAD_SCRIPT } from './head-script.ts';

/**
 * Sets up the React islands. Among other things it adds `client:wake`, the directive that delays loading
 * React until the shopper reaches an island.
 */
export function islands(): AstroIntegration {
  return {
    name: 'islands',
    hooks: {
      'astro:config:setup': ({ addClientDirective, injectScript, updateConfig }) => {
        const entrypoint = fileURLToPath(new URL('../../src/client/wake.ts', import.meta.url));
        addClientDirective({ name: 'wake', entrypoint });
        updateConfig({ vite: { plugins: [chunkGraph(), ownJsxRuntime()] } });
        injectScript('head-inline', HEAD_SCRIPT);
      },
    },
  };
}

/**
 * A Vite plugin that compiles JSX to the project's own runtime. Astro's React integration has no setting for
 * that.
 */
function ownJsxRuntime(): ReturnType<typeof chunkGraph> {
  const runtime = fileURLToPath(new URL('../../src/client/jsx-runtime.ts', import.meta.url));
  return {
    name: 'own-jsx-runtime',
    enforce: 'post',
    transform(code, id) {
      if (!id.endsWith('.tsx') || id.includes('/node_modules/')) return null;
      return { code: code.replace(/"react\/jsx(-dev)?-runtime"/, JSON.stringify(runtime)), map: null };
    },
  };
}
