import { hash } from 'node:crypto';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { parse } from 'postcss';

/** Stores a file among the site's assets, and returns its address. */
type SaveAsset = (extension: string, text: string) => string;

/**
 * Matches the inline script with which Astro defines <astro-island>. It can be removed, because the script in
 * src/components/at-rest/AtRest.astro bundles a smaller copy.
 */
const ISLAND_SCRIPT = /<script>(?:(?!<\/script>).)*customElements\.define\(.astro-island.*?<\/script>/s;
const ISLAND = /<astro-island [^>]*>/g;
const PROPS = / props="[^"]*"/;
const UNUSED_ID = / uid="[^"]*"/;

/**
 * Shrinks each built page by removing what its first paint does not need: Astro's script for islands, the islands'
 * React props, and the CSS rules for classes that are not in the page's HTML. In the browser,
 * src/components/at-rest/rest-of-page.ts loads them afterwards. The aim is to fit in the roughly 14 KB that a
 * server sends in its first round trip, since a longer page needs a second round trip.
 */
export function leanPages(): AstroIntegration {
  return {
    name: 'lean-pages',
    hooks: {
      'astro:build:done': ({ dir }) => {
        const site = fileURLToPath(dir);
        const save: SaveAsset = (extension, text) => {
          const path = `/_astro/rest.${hash('sha256', text).slice(0, 12)}.${extension}`;
          writeFileSync(join(site, path), text);
          return path;
        };
        for (const file of globSync('**/*.html', { cwd: site })) {
          const page = readFileSync(join(site, file), 'utf8');
          // Skip a page that lacks the script that restores the removed parts (in <template id="at-rest">). Also
          // skip one with a `client:load` island, such as the checkout, which is useless until that island runs.
          const canWait = page.includes('<template id="at-rest"') && !page.includes(' client="load"');
          if (canWait) writeFileSync(join(site, file), leanPage(page, save));
        }
      },
    },
  };
}

export function leanPage(page: string, save: SaveAsset): string {
  const props: string[] = [];
  let lean = page.replace(ISLAND_SCRIPT, '').replace(ISLAND, (tag) => {
    props.push(`<p${PROPS.exec(tag)?.[0] ?? ''}>`);
    return tag.replace(PROPS, '').replace(UNUSED_ID, '');
  });

  const classes = new Set([...page.matchAll(/ class="([^"]*)"/g)].flatMap(([, all = '']) => all.split(' ')));
  const sheets = [...page.matchAll(/<style>(.*?)<\/style>/gs)].map(([, css = '']) => css);
  for (const css of sheets) {
    const used = rulesFor(classes, css);
    lean = lean
      .replace(css, () => used)
      .replace(hash('sha256', css, 'base64'), hash('sha256', used, 'base64'));
  }
  // The saved stylesheet repeats the rules that stay inline, so that all rules keep their order in the cascade. It
  // omits @font-face rules, because declaring a font again would load it again.
  const styles = save('css', sheets.join('').replace(/@font-face\{.*?\}/gs, ''));
  return lean.replace('<html ', `<html data-styles="${styles}" data-props="${save('txt', props.join(''))}" `);
}

/** Results of `withoutUnusedRules`. Most products' pages have the same classes, and parsing a stylesheet is slow. */
const trimmed = new Map<string, string>();

function rulesFor(classes: Set<string>, css: string): string {
  const key = hash('md5', `${[...classes].sort().join(' ')}\n${css}`);
  const rules = trimmed.get(key) ?? withoutUnusedRules(classes, css);
  trimmed.set(key, rules);
  return rules;
}

/** The stylesheet without the rules that cannot match a page that has only these classes. */
function withoutUnusedRules(classes: Set<string>, css: string): string {
  // Class names inside () or [] are ignored. In :not(.a) or :is(.a, .b), for example, the selector can match a
  // page that lacks the class.
  const mayMatch = (selector: string): boolean =>
    [...selector.replace(/[([].*[)\]]/s, ' ').matchAll(/\.([a-z][\w-]*)(?![\w\\-])/gi)].every(
      ([, name = '']) => classes.has(name),
    );
  const sheet = parse(css);
  sheet.walkRules((rule) => void (rule.selectors.some(mayMatch) || rule.remove()));
  sheet.walkAtRules('media', (rule) => void (rule.nodes?.length || rule.remove()));
  return sheet.toString();
}
