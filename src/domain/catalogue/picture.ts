export interface Picture {
  /**
   * A remote URL or, for a picture that the shop hosts, its stem: the path that its resized copies share,
   * before the width and extension.
   */
  source: string;
  color: string | null;
  view: 'front' | 'back' | null;
}

/** Each of the shop's own pictures is published as 4:5 WebP in these widths. */
export const PICTURE_WIDTHS = [160, 400, 720, 1200] as const;
/** The widths of the copies that keep a picture's own shape. */
export const WHOLE_WIDTHS = [400, 720, 1200, 2000] as const;
export type PictureWidth = (typeof PICTURE_WIDTHS | typeof WHOLE_WIDTHS)[number];

const PLACEHOLDER_URL = '/placeholder.svg';

export function isRemote(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

/**
 * The stem of a file in content/images. The build and the server must work out the same stem. The stem includes
 * the content hash, so the CDN can cache the picture for ever.
 */
export function pictureStem(fileName: string, hash: string): string {
  const name = fileName.replace(/\.\w+$/, '').replace(/[^\w-]+/g, '-');
  return `/pictures/${name}.${hash}`;
}

/** The `src` of a photo that staff uploaded is this prefix followed by the photo's hash. */
export const UPLOAD_PREFIX = 'upload:';

export function isUpload(src: string): boolean {
  return new RegExp(`^${UPLOAD_PREFIX}[0-9a-f]{32}$`).test(src);
}

/**
 * The stem of an uploaded photo. Until a build has resized the photo, netlify.toml redirects its URLs to the
 * API.
 */
export function uploadStem(src: string): string {
  return `/pictures/uploads/${src.slice(UPLOAD_PREFIX.length)}`;
}

/** The stem of a picture's copies that are cropped to 4:5. The ordinary copies are padded to that shape. */
export function croppedStem(stem: string): string {
  return `${stem}.crop`;
}

/** The source to show for a hero or collection picture, which is cropped to fill its frame. Null for none. */
export function coverOf(picture: string): string | null {
  if (!picture || isRemote(picture)) return picture || null;
  return croppedStem(isUpload(picture) ? uploadStem(picture) : picture);
}

const WHOLE = '.whole';

/** The source to show for a picture in its own shape, neither padded nor cropped. */
export function wholeOf(picture: string): string {
  return isRemote(picture) ? picture : (isUpload(picture) ? uploadStem(picture) : picture) + WHOLE;
}

/** The URL of a picture's largest copy, as a JPEG in its own shape. Every picture has one. */
export function largestUrl(picture: string): string {
  return isRemote(picture) ? picture : `${wholeOf(picture)}.2000.jpg`;
}

/**
 * The URL of a product's picture for e-mail. A picture that the shop hosts is JPEG here, since some mail programs
 * cannot show WebP.
 */
export function mailPictureUrl(source: string, size: 'small' | 'large' = 'small'): string {
  return isRemote(source) ? source : `${source}.${size === 'small' ? 160 : 400}.jpg`;
}

export function pictureUrl(source: string | null | undefined, width: PictureWidth): string {
  if (!source) return PLACEHOLDER_URL;
  return isRemote(source) ? source : `${source}.${width}.webp`;
}

export function pictureSrcSet(source: string | null | undefined): string | undefined {
  if (!source || isRemote(source)) return undefined;
  return (source.endsWith(WHOLE) ? WHOLE_WIDTHS : PICTURE_WIDTHS)
    .map((width) => `${pictureUrl(source, width)} ${width}w`)
    .join(', ');
}

/**
 * The pictures to show for a colour: its own, then those with no colour. If there are neither, all of them.
 */
export function picturesOf(pictures: readonly Picture[], color: string | null): Picture[] {
  const fitting = [...new Set([color, null])].flatMap((wanted) =>
    pictures.filter((picture) => picture.color === wanted),
  );
  return fitting.length > 0 ? fitting : [...pictures];
}

export function frontAndBack(
  pictures: readonly Picture[],
  color: string | null,
): { front: string | null; back: string | null } {
  const fitting = picturesOf(pictures, color);
  const front = fitting.find(({ view }) => view !== 'back') ?? fitting[0];
  const back = fitting.find((picture) => picture.view === 'back' && picture !== front);
  return { front: front?.source ?? null, back: back?.source ?? null };
}
