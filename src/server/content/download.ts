// Exports the shop as a content/ folder (the source files that the site is built from), with all of staff's
// changes applied. The browser fetches the pictures and makes the zip.
import { stringify } from 'yaml';
import { z } from 'zod';
import { toCatalogueFile } from '../../domain/catalogue/catalogue-file.ts';
import { isRemote, isUpload, largestUrl, UPLOAD_PREFIX } from '../../domain/catalogue/picture.ts';
import { FIRST_STAFF_ID } from '../../domain/catalogue/limits.ts';
import type { Page } from '../../domain/content/content.schema.ts';
import {
  BRAND_SETTINGS,
  imagesNamedIn,
  mapPictures,
  withFileName,
  withStem,
} from '../../domain/content/pictures.ts';
import { notAllowed } from '../../domain/refusal.ts';
import { collectionsIn } from '../../domain/showcase/collections.ts';
import { onShelf } from '../../domain/stock/stock.ts';
import { readEdits } from '../catalogue/edits.ts';
import { readProducts } from '../catalogue/products.ts';
import { retiredSkusOf } from '../catalogue/skus.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { readDraft } from './overlay.ts';

/** Each of these maps the path of a file in content/ to where its bytes come from. */
export interface ContentFolder {
  texts: Record<string, string>;
  base64: Record<string, string>;
  /** The addresses of the pictures, on this site. */
  urls: Record<string, string>;
}

const RETIRED_SKUS = 'retired-skus.json';
const UPLOADS = new RegExp(`${UPLOAD_PREFIX}[0-9a-f]{32}`, 'g');

export async function contentFolderOf(shop: Shop): Promise<ContentFolder> {
  const [{ content }, products, edits, stock] = await Promise.all([
    readDraft(shop),
    readProducts(shop),
    readEdits(shop),
    readStock(shop),
  ]);
  const { hashes } = shop.content;
  const urls: ContentFolder['urls'] = {};

  /** Notes that a picture is needed, and gives its name in content/images. */
  function inImages(picture: string): string {
    if (isRemote(picture)) return picture;
    const name = isUpload(picture)
      ? `${picture.slice(UPLOAD_PREFIX.length)}.jpg`
      : withFileName(picture, hashes);
    urls[`images/${name}`] = isUpload(picture) ? uploadUrl(picture) : largestUrl(withStem(name, hashes));
    return name;
  }

  // Leave out the `webhook` setting: it holds a secret, and the folder is meant to be committed to a repository.
  const { webhook, ...settings } = mapPictures(content.settings, inImages);
  for (const name of BRAND_SETTINGS) {
    const picture = settings[name];
    if (!picture) continue;
    if (isUpload(picture)) {
      const file = `${name}.${name === 'socialPicture' ? 'jpg' : 'png'}`;
      settings[name] = file;
      urls[file] = uploadUrl(picture);
    } else if (picture.startsWith('images/') && hashes[picture.slice('images/'.length)]) {
      inImages(picture.slice('images/'.length));
    }
  }

  const entries = products.map(({ entry, variants }) => ({
    ...entry,
    images: entry.images.map((image) => ({ ...image, src: inImages(image.src) })),
    variants: entry.variants.map((each) => {
      const variant = variants.find(({ sku }) => sku === each.sku);
      return { ...each, stock: variant ? Math.max(0, onShelf(stock, variant)) : 0 };
    }),
  }));
  const retiredId = Math.max(
    shop.content.retiredId,
    ...shop.products.map(({ id }) => id).filter((id) => id < FIRST_STAFF_ID),
  );
  const lastAdminId =
    Math.max(0, ...entries.map(({ id }) => id).filter((id) => id >= FIRST_STAFF_ID)) || undefined;
  const { [RETIRED_SKUS]: retiredFile, ...otherFiles } = shop.content.readOtherFiles();
  const retiredSkus = new Set([...skusListedIn(retiredFile), ...retiredSkusOf(shop, edits, stock)]);
  const collections = mapPictures(collectionsIn(content), inImages);

  const pages = Object.entries(content.pages).map(([slug, page]) => {
    const up = '../'.repeat(slug.split('/').length);
    const body = (page.body ?? '').replace(UPLOADS, (upload) => `${up}images/${inImages(upload)}`);
    for (const file of imagesNamedIn(body, hashes)) inImages(file);
    return [`pages/${slug}.md`, pageFile({ ...page, body })];
  });

  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    texts: {
      'shop.json': json(settings),
      'products.json': json(
        toCatalogueFile({ format: 1, retiredId, lastAdminId, products: entries, collections }),
      ),
      [RETIRED_SKUS]: json([...retiredSkus]),
      'size-guides.json': json(content.sizeGuides),
      'redirects.json': json(content.redirects),
      // The build fills this in.
      'images/hashes.json': json({}),
      ...Object.fromEntries(pages),
    },
    base64: otherFiles,
    urls,
  };
}

function skusListedIn(base64: string | undefined): string[] {
  if (!base64) return [];
  try {
    return z.array(z.string()).parse(JSON.parse(new TextDecoder().decode(Buffer.from(base64, 'base64'))));
  } catch {
    return notAllowed(`content/${RETIRED_SKUS} is not a list of SKUs. Ask your developer to put it right.`);
  }
}

function uploadUrl(upload: string): string {
  return `/api/photos/${upload.slice(UPLOAD_PREFIX.length)}.2000.jpg`;
}

function pageFile({ body, ...fields }: Page): string {
  return `---\n${stringify(fields, { lineWidth: 0 })}---\n\n${body}\n`;
}
