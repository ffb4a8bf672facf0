import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { chunkGraph } from './chunk-graph.ts';

/** Opens AtRest's template, so that its script does not share the line with the first paint. A hidden tab never paints. */
const AFTER_PAINT = `addEventListener('DOMContentLoaded',()=>new Promise(go=>{
setTimeout(go,300);new PerformanceObserver(go).observe({type:'paint',buffered:true})
}).then(()=>{let t=document.getElementById('at-rest');t?.after(document.importNode(t.content,true))}))`;

/** Adds `client:wake`, the directive that keeps React off a page until it is needed. */
export function islands(): AstroIntegration {
  return {
    name: 'islands',
    hooks: {
      'astro:config:setup': ({ addClientDirective, injectScript, updateConfig }) => {
        const entrypoint = fileURLToPath(new URL('../../src/client/wake.ts', import.meta.url));
        addClientDirective({ name: 'wake', entrypoint });
        updateConfig({ vite: { plugins: [chunkGraph(), ownJsxRuntime()] } });
        // Before first paint, so that styles can hide what was built for the bare address.
        injectScript(
          'head-inline',
          `document.documentElement.dataset.query=[...new URLSearchParams(location.search).keys()].join(' ');${AFTER_PAINT}`,
        );
      },
    },
  };
}

/** The React integration has no setting for this. */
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
