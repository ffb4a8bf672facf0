import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sizeGuides from '../../content/size-guides.json' with { type: 'json' };
import type { Content } from '../domain/content/content.ts';
import { bySlug } from '../domain/showcase/collections.ts';
import { readPages } from './page-files.ts';
import { catalogue, hashes } from './products.ts';
import { publishedPatch } from './published.ts';
import { settingsFile } from './settings.ts';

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
    collections: bySlug(catalogue.collections),
  };
}

export const content = { read: readContentFolder, hashes, publishedPatch };
