import type { AstroIntegration } from 'astro';
import { optionalPages } from '../../src/catalogue/routes.ts';
import { settings } from '../../src/catalogue/settings.ts';

/** Adds src/pages/_injected: the pages that shop.json has turned on, and a file whose name Astro would pass over. */
export function injectedRoutes(): AstroIntegration {
  return {
    name: 'injected-routes',
    hooks: {
      'astro:config:setup': ({ injectRoute }) => {
        injectRoute({ pattern: '/_redirects', entrypoint: './src/pages/_injected/redirects.ts' });
        for (const { path, isOn } of optionalPages(settings))
          if (isOn) injectRoute({ pattern: path, entrypoint: `./src/pages/_injected${path}.astro` });
      },
    },
  };
}
