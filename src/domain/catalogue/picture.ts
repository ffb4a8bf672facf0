export interface Picture {
  /** A web address, or the stem that the resized copies of one of the shop's own pictures share. */
  source: string;
  color: string | null;
  view: 'front' | 'back' | null;
}

/** Each of the shop's own pictures is published as 4:5 WebP in these widths. */
export const PICTURE_WIDTHS = [160, 400, 720, 1200] as const;
export type PictureWidth = (typeof PICTURE_WIDTHS)[number];

const PLACEHOLDER_URL = '/placeholder.svg';

export function isRemote(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

/** The naming rule that the build and the functions share. The hash lets the CDN keep a copy for ever. */
export function pictureStem(fileName: string, hash: string): string {
  const name = fileName.replace(/\.\w+$/, '').replace(/[^\w-]+/g, '-');
  return `/pictures/${name}.${hash}`;
}

/** A product names a photo that staff uploaded by this and the photo's hash. */
export const UPLOAD_PREFIX = 'upload:';

export function isUpload(src: string): boolean {
  return new RegExp(`^${UPLOAD_PREFIX}[0-9a-f]{32}$`).test(src);
}

/** Until a build has made its copies, netlify.toml sends these addresses to the API. */
export function uploadStem(src: string): string {
  return `/pictures/uploads/${src.slice(UPLOAD_PREFIX.length)}`;
}

/** Of the copies that fill the 4:5 frame, where a product's are padded to it. */
export function croppedStem(stem: string): string {
  return `${stem}.crop`;
}

/** A hero's or a collection's picture, which is cropped to fill its frame. */
export function coverOf(picture: string): string | null {
  if (!picture || isRemote(picture)) return picture || null;
  return croppedStem(isUpload(picture) ? uploadStem(picture) : picture);
}

/** A JPEG, since some mail programs show no WebP. */
export function mailPictureUrl(source: string): string {
  return isRemote(source) ? source : `${source}.${PICTURE_WIDTHS[0]}.jpg`;
}

export function pictureUrl(source: string | null | undefined, width: PictureWidth): string {
  if (!source) return PLACEHOLDER_URL;
  return isRemote(source) ? source : `${source}.${width}.webp`;
}

export function pictureSrcSet(source: string | null | undefined): string | undefined {
  if (!source || isRemote(source)) return undefined;
  return PICTURE_WIDTHS.map((width) => `${pictureUrl(source, width)} ${width}w`).join(', ');
}

/** That colour's own pictures, then those of no colour. A colour with neither borrows the others'. */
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
