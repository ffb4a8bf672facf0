// The settings, pages, size guides, redirects and collections that the site is built from. Runs only during the build.
import { z } from 'zod';
import { isRemote, isUpload } from '../domain/catalogue/picture.ts';
import { contentSchema } from '../domain/content/content.schema.ts';
import { withOverlay } from '../domain/content/content.ts';
import { mapPictures, picturesIn, withStem } from '../domain/content/pictures.ts';
import { plainErrorMessage } from '../domain/error-messages.schema.ts';
import { readContentFolder } from './content-folder.ts';
import { hashes } from './products.ts';
import { publishedPatch } from './published.ts';

const FILES: Record<PropertyKey, string> = {
  settings: 'shop.json',
  pages: 'pages',
  sizeGuides: 'size-guides.json',
  redirects: 'redirects.json',
  collections: 'products.json',
};

export const contentFolder = readContentFolder();

for (const { picture, path } of picturesIn(contentFolder)) {
  const [part = '', ...field] = path;
  if (!isRemote(picture) && !isUpload(picture) && !hashes[picture])
    throw new Error(`content/${FILES[part]}: ${field.join(', ')}: "${picture}" is not in content/images`);
}

const parsed = contentSchema.safeParse(withOverlay(contentFolder, publishedPatch), {
  error: plainErrorMessage,
});
if (!parsed.success) {
  const faults = parsed.error.issues.map(
    ({ path: [part = '', ...field], message }) =>
      `content/${FILES[part]} is not valid: ${z.core.toDotPath(field)} ${message}.`,
  );
  throw new Error(faults.join('\n'));
}

const { settings, collections } = parsed.data;

/**
 * The content of content/, with staff's published changes applied. In `hero`, `home` and `collections`, each file
 * name from content/images is replaced by its published URL path, without the width or extension.
 */
export const builtContent = {
  ...parsed.data,
  ...mapPictures({ hero: settings.hero, home: settings.home, collections }, (picture) =>
    withStem(picture, hashes),
  ),
};
