import { largestUrl } from '../../../domain/catalogue/picture.ts';
import { IMAGES_FROM_PAGE } from '../../../domain/content/pictures.ts';

/** Where the admin can load a picture that a page's Markdown names. */
export function pagePictureUrl(src: string, stems: Record<string, string>): string {
  const picture = src.replace(IMAGES_FROM_PAGE, '');
  return largestUrl(stems[picture] ?? picture);
}
