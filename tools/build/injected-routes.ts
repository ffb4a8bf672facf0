import type { AstroIntegration } from 'astro';
import { optionalPages } from '../../src/domain/content/routes.ts';
import { settings } from '../../src/catalogue/settings.ts';

/**
 * Adds the routes in src/pages/_injected: the optional pages that shop.json turns on, and /_redirects, which
 * cannot be an ordinary page because Astro ignores file names that start with "_".
 */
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
