import { hash } from 'node:crypto';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { parse } from 'postcss';

/** Stores a file among the site's assets, and returns its address. */
type SaveAsset = (extension: string, text: string) => string;

/** Astro's script for islands. The script of components/at-rest has a smaller copy. */
const ISLAND_SCRIPT = /<script>(?:(?!<\/script>).)*customElements\.define\(.astro-island.*?<\/script>/s;
const ISLAND = /<astro-island [^>]*>/g;
const PROPS = / props="[^"]*"/;
const UNUSED_ID = / uid="[^"]*"/;

/**
 * A server's first round trip carries about 14 KB, and a longer page costs a phone a second one. So this takes out of
 * each built page what its first paint does without: Astro's script for islands, the islands' props, and the styles of
 * classes that the page does not have yet. components/at-rest/rest-of-page.ts puts them back.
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
          // A page such as the checkout is of no use until its island runs, so that must not wait.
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
  // The file has every rule, so that they keep their order. A font that was declared again would be loaded again.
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
  // What is in brackets may be negated, or one of several, so it rules nothing out.
  const mayMatch = (selector: string): boolean =>
    [...selector.replace(/[([].*[)\]]/s, ' ').matchAll(/\.([a-z][\w-]*)(?![\w\\-])/gi)].every(
      ([, name = '']) => classes.has(name),
    );
  const sheet = parse(css);
  sheet.walkRules((rule) => void (rule.selectors.some(mayMatch) || rule.remove()));
  sheet.walkAtRules('media', (rule) => void (rule.nodes?.length || rule.remove()));
  return sheet.toString();
}
