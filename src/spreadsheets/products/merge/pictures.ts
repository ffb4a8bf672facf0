import { isRemote } from '../../../domain/catalogue/picture.ts';
import type { CatalogueEntry } from '../../../domain/catalogue/product.schema.ts';
import type { DraftProduct } from '../draft.ts';
import type { AddNote } from '../notes.ts';

type Picture = CatalogueEntry['images'][number];

/**
 * The subfolder of content/images for pictures that the command-line import (tools/catalogue) downloads, which
 * keeps them apart from the owner's photos.
 */
export const DOWNLOADS_FOLDER = 'imported';

/** Whether the local file `src` is the copy that the command-line import downloaded from the URL `address`. */
export type IsDownloadOf = (src: string, address: string) => boolean;

const SHARE_PAGE = /^https?:\/\/drive\.google\.com\/(?:file|open)\b/i;

/**
 * A product's pictures after an import. The owner's own photos are kept, and come first. Remote and
 * downloaded pictures are replaced by those in the imported file, if it has any.
 */
export function mergePictures(
  draft: DraftProduct,
  current: readonly Picture[],
  isDownloadOf: IsDownloadOf | undefined,
  note: AddNote,
): Picture[] {
  const sources = new Set([...draft.pictures, ...draft.variants.flatMap(({ picture }) => picture ?? [])]);
  const ownPhotos = current.filter(isOwnPhoto);
  for (const src of sources) {
    if (!isWebAddress(src)) note('picture', `"${src}" left out, as it is not a web address`);
    if (SHARE_PAGE.test(src)) note('picture', 'a Google Drive share page will not show as a picture');
  }

  const fromFile = [...sources].filter(isWebAddress).flatMap((src) => {
    const picture = current.find(
      (known) => known.src === src || known.copiedFrom === src || isDownloadOf?.(known.src, src),
    ) ?? {
      src,
    };
    const colors = colorsShownIn(src, draft);
    return colors.length > 0 ? colors.map((color) => ({ ...picture, color })) : picture;
  });
  return fromFile.length > 0 ? [...ownPhotos, ...fromFile] : [...current];
}

function isOwnPhoto({ src, copiedFrom }: Picture): boolean {
  return !isWebAddress(src) && !copiedFrom && !src.startsWith(`${DOWNLOADS_FOLDER}/`);
}

function isWebAddress(src: string): boolean {
  return isRemote(src) && URL.canParse(src);
}

/**
 * The colours that a picture belongs to. Empty if it is for the whole product: either no variant uses it, or the
 * product has several colours and every colour uses it.
 */
function colorsShownIn(src: string, { variants }: DraftProduct): string[] {
  const shown = new Set(variants.flatMap(({ picture, color }) => (picture === src && color) || []));
  const sharedByAll = shown.size > 1 && variants.every(({ color }) => color && shown.has(color));
  return sharedByAll ? [] : [...shown];
}
