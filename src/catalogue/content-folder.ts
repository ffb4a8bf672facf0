import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import sizeGuides from '../../content/size-guides.json' with { type: 'json' };
import type { Content } from '../domain/content/content.ts';
import { bySlug } from '../domain/showcase/collections.ts';
import { readPages } from './page-files.ts';
import { catalogue, hashes } from './products.ts';
import { publishedPatch } from './published.ts';
import { settingsFile } from './settings.ts';

const collections = bySlug(catalogue.collections);

/**
 * What content/ holds, without staff's changes. The pages and redirects are read from `folder`, which netlify.toml
 * deploys with the functions.
 */
export function readContentFolder(folder = 'content'): Content {
  const redirects = join(folder, 'redirects.json');
  return {
    settings: settingsFile,
    pages: readPages(folder),
    sizeGuides,
    redirects: existsSync(redirects) ? JSON.parse(new TextDecoder().decode(readFileSync(redirects))) : {},
    collections,
  };
}

/**
 * Reads the files in content/ that staff cannot edit, such as the theme, the fonts and the logo, leaving out
 * content/images. Maps each file's path to its contents in base64.
 */
function readOtherFiles(folder = 'content'): Record<string, string> {
  const edited = ['shop.json', 'products.json', 'size-guides.json', 'redirects.json', 'pages/**/*.md'];
  const paths = globSync('**/*', { cwd: folder, exclude: ['images', ...edited] });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    files.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'base64')]),
  );
}

export const content = {
  read: readContentFolder,
  readOtherFiles,
  collections,
  retiredId: catalogue.retiredId,
  hashes,
  publishedPatch,
};
