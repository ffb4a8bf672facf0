import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { fontProviders } from 'astro/config';
import { fontFiles } from '../../src/catalogue/theme.ts';

const ARCHIVO = fileURLToPath(new URL('../../src/styles/fonts/archivo.css', import.meta.url));

/** Sets `--font-typeface`: to the font files in content/, or else to Archivo. */
export function typeface(): AstroIntegration {
  return {
    name: 'typeface',
    hooks: {
      'astro:config:setup': ({ injectScript, updateConfig }) => {
        // Astro reads each one's weight and style from the file.
        const [first, ...rest] = fontFiles.map((file) => ({ src: [`./${file}`] }));
        if (!first) return injectScript('page-ssr', `import ${JSON.stringify(ARCHIVO)};`);
        const font = {
          name: 'Shop',
          cssVariable: '--font-typeface',
          provider: fontProviders.local(),
          fallbacks: ['sans-serif'],
          options: { variants: [first, ...rest] },
        };
        updateConfig({ fonts: [font] });
      },
    },
  };
}
