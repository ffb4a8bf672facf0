import { largestUrl } from '../../../domain/catalogue/picture.ts';
import { IMAGES_FROM_PAGE } from '../../../domain/content/pictures.ts';

/**
 * The URL from which the admin can load a picture that a page's Markdown names. `stems` maps each file in
 * content/images to the base name under which it is published.
 */
export function pagePictureUrl(src: string, stems: Record<string, string>): string {
  const picture = src.replace(IMAGES_FROM_PAGE, '');
  return largestUrl(stems[picture] ?? picture);
}
