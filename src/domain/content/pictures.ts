// The pictures that the settings and collections name. Each is an upload, a remote URL or a file in content/images.
import { isRemote, isUpload, pictureStem } from '../catalogue/picture.ts';
import type { Content } from './content.ts';
import { isFields, type Path } from './merge-patch.ts';

/** The content hash of each file in content/images. */
export type Hashes = Record<string, string>;

const PICTURE_FIELDS = ['picture', 'phonePicture', 'pictures'];

/** The settings for brand pictures. Each names an uploaded picture, or a file by its path within content/. */
export const BRAND_SETTINGS = ['logo', 'favicon', 'socialPicture'] as const;

/** Matches the prefix, such as "../images/", by which a page's Markdown refers to a file in content/images. */
export const IMAGES_FROM_PAGE = /^(\.\.\/)+images\//;

/** A copy of `value` in which `replace` has been applied to every picture. */
export function mapPictures<T>(
  value: T,
  replace: (picture: string, path: Path) => string,
  path: Path = [],
): T {
  const inner = (each: unknown, name: string | number): unknown =>
    mapPictures(each, replace, [...path, String(name)]);
  const field = path.findLast((name) => !/^\d+$/.test(name)) ?? '';
  // The casts are safe, because only strings are replaced, and only by other strings.
  if (typeof value === 'string')
    return (value && PICTURE_FIELDS.includes(field) ? replace(value, path) : value) as T;
  if (Array.isArray(value)) return value.map(inner) as T;
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, inner(each, name)])) as T;
}

export function picturesIn({ settings, collections }: Partial<Content>): { picture: string; path: Path }[] {
  const found: { picture: string; path: Path }[] = [];
  const shown = { settings: { hero: settings?.hero, home: settings?.home }, collections };
  mapPictures(shown, (picture, path) => (found.push({ picture, path }), picture));
  return found;
}

/**
 * Decodes percent-encoded characters. An invalid sequence is left as it is, where `decodeURIComponent` would
 * throw.
 */
function percentDecoded(text: string): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, (encoded) => {
    try {
      return decodeURIComponent(encoded);
    } catch {
      return encoded;
    }
  });
}

/** The picture that an address in Markdown names. A file's name may be percent-encoded there. */
export function pictureSourceOf(href: string): string {
  return /^https?:/i.test(href) ? href : percentDecoded(href);
}

/** The files in content/images whose names appear in a page's Markdown. */
export function imagesNamedIn(body: string, hashes: Hashes): string[] {
  const decoded = percentDecoded(body);
  return Object.keys(hashes).filter((file) => body.includes(file) || decoded.includes(file));
}

/**
 * The stem of a file in content/images: its published URL path, without the width or extension. Any other picture
 * is returned as it is.
 */
export function withStem(picture: string, hashes: Hashes): string {
  const hash = Object.hasOwn(hashes, picture) && hashes[picture];
  return hash ? pictureStem(picture, hash) : picture;
}

/** The name of the file in content/images that has this stem. Any other picture is returned as it is. */
export function withFileName(picture: string, hashes: Hashes): string {
  return Object.keys(hashes).find((file) => withStem(file, hashes) === picture) ?? picture;
}

export function isKnownPicture(picture: string, hashes: Hashes): boolean {
  return isUpload(picture) || isRemote(picture) || Object.hasOwn(hashes, picture);
}
