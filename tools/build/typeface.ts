import type { AstroIntegration } from 'astro';
import { fontProviders } from 'astro/config';
import { fontFiles } from '../../src/catalogue/theme.ts';

/** Sets `--font-typeface` to the font files in content/, if there are any. */
export function typeface(): AstroIntegration {
  return {
    name: 'typeface',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        // Astro reads each font's weight and style from its file.
        const [first, ...rest] = fontFiles.map((file) => ({ src: [`./${file}`] }));
        if (!first) return;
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
