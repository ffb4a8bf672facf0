import { isRemote } from '../../../src/domain/catalogue/picture.ts';
import type { CatalogueEntry } from '../../../src/domain/catalogue/product.schema.ts';
import { isDownload, downloadPathFor, withoutExtension } from '../download/names.ts';
import type { DraftProduct } from '../draft.ts';
import type { AddNote } from '../notes.ts';

type Picture = CatalogueEntry['images'][number];

const SHARE_PAGE = /^https?:\/\/drive\.google\.com\/(?:file|open)\b/i;

/**
 * A product's pictures after an import. The owner's own photos are kept, and come first. Remote and
 * downloaded pictures are replaced by those in the imported file, if it has any.
 */
export function mergePictures(draft: DraftProduct, current: readonly Picture[], note: AddNote): Picture[] {
  const sources = new Set([...draft.pictures, ...draft.variants.flatMap(({ picture }) => picture ?? [])]);
  const ownPhotos = current.filter(({ src }) => !isWebAddress(src) && !isDownload(src));
  for (const src of sources) {
    if (!isWebAddress(src)) note('picture', `"${src}" left out, as it is not a web address`);
    if (SHARE_PAGE.test(src)) note('picture', 'a Google Drive share page will not show as a picture');
  }

  const fromFile = [...sources].filter(isWebAddress).flatMap((src) => {
    const picture = current.find(
      (known) => known.src === src || withoutExtension(known.src) === downloadPathFor(src),
    ) ?? {
      src,
    };
    const colors = colorsShownIn(src, draft);
    return colors.length > 0 ? colors.map((color) => ({ ...picture, color })) : picture;
  });
  return fromFile.length > 0 ? [...ownPhotos, ...fromFile] : [...current];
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
