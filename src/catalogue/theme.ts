// Reads the theme's colours and fonts, for what CSS cannot style, such as generated pictures. Runs only
// during the build.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { parse } from 'postcss';
import { settings } from './settings.ts';

/** The style sheets that set the colours. A later sheet overrides an earlier one. */
const SHEETS = ['src/styles/tokens.css', 'content/theme.css'];
const PLAIN_COLOR = /^(#[0-9a-f]{3,8}|[a-z]+|(rgb|hsl)a?\([\d\s,.%]+\))$/i;

function readColor(token: string): string {
  const declarations = SHEETS.filter((from) => existsSync(from))
    .flatMap((from) => parse(readFileSync(from, 'utf8'), { from }).nodes)
    .flatMap((node) => (node.type === 'rule' && node.selector === ':root' ? node.nodes : []))
    .filter((node) => node.type === 'decl');
  const color = declarations.findLast(({ prop }) => prop === token)?.value.trim() ?? '';
  if (PLAIN_COLOR.test(color)) return color;
  throw new Error(`content/theme.css: ${token} must be a plain color such as #dcd8d0, not "${color}".`);
}

export const themeColors = settings.look.colors ?? {
  ground: readColor('--ground'),
  text: readColor('--text'),
  stone: readColor('--stone'),
};

/** The owner's font files. If there are any, they replace the default typeface, Archivo. */
export const fontFiles = globSync('content/fonts/*.{woff2,woff,ttf,otf}');
