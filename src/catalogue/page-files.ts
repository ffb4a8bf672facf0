// Reads the Markdown files in content/pages.
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import type { Page } from '../domain/content/content.schema.ts';
import { pageSlugOf } from '../domain/content/routes.ts';

const FRONT_MATTER = /^\s*---[^\S\n]*\n(.*?)^---[^\S\n]*$/ms;

/** Maps each page's slug to its file's path within `pages/`. For example, "size-guide" maps to "Size Guide.md". */
export function pageFiles(folder: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const file of globSync('**/*.md', { cwd: join(folder, 'pages') }).sort()) {
    const name = file.replaceAll('\\', '/');
    const slug = pageSlugOf(name.slice(0, -'.md'.length));
    if (files.has(slug)) throw addressTaken(name, slug, `content/pages/${files.get(slug)}`);
    files.set(slug, name);
  }
  return files;
}

export function addressTaken(file: string, slug: string, by: string): Error {
  return new Error(
    `content/pages/${file} would be the page /${slug}, but ${by} has that address already. Please rename the file.`,
  );
}

export function readPages(folder: string): Record<string, Page> {
  const pages = [...pageFiles(folder)].map(([slug, file]) => {
    const text = new TextDecoder().decode(readFileSync(join(folder, 'pages', file)));
    const found = FRONT_MATTER.exec(text);
    const [whole = '', yaml = ''] = found?.index === 0 ? found : [];
    const fields = { title: basename(file, '.md'), ...parse(yaml) };
    return [slug, { ...fields, title: String(fields.title), body: text.slice(whole.length).trim() }];
  });
  return Object.fromEntries(pages);
}
