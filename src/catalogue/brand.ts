import { join } from 'node:path';
import sharp, { type OutputInfo, type Sharp } from 'sharp';
import { isUpload } from '../domain/catalogue/picture.ts';
import { BRAND_PATHS } from '../domain/showcase/brand.ts';
import { uploadedFile } from './published.ts';
import { settings } from './settings.ts';
import { themeColors } from './theme.ts';

// Resizes the logo, favicon and social-sharing picture that shop.json names. Runs only during the build.

export interface BrandFile {
  path: string;
  data: Buffer;
  info: OutputInfo;
}

/** The logo's largest size, in pixels. Pages show it at a third of this, so it is sharp on dense screens. */
const LOGO = { width: 660, height: 108, fit: 'inside' } as const;
const MARGIN = 36;
const background = themeColors.ground;

/** For each published file: its name, the shop.json setting that names its source, and how to convert it. */
const CONVERSIONS: [
  keyof typeof BRAND_PATHS,
  'logo' | 'favicon' | 'socialPicture',
  (picture: Sharp) => Sharp,
][] = [
  ['logo', 'logo', (picture) => picture.resize(LOGO).png({ palette: true })],
  [
    'plate',
    'logo',
    (picture) =>
      picture
        .resize(LOGO)
        .flatten({ background })
        .extend({ top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN, background })
        .png(),
  ],
  [
    'favicon',
    'favicon',
    (picture) => picture.resize(192, 192, { fit: 'contain', background: '#0000' }).png({ palette: true }),
  ],
  ['socialPicture', 'socialPicture', (picture) => picture.resize(1200, 630).flatten({ background }).jpeg()],
];

/** The converted brand pictures. A picture that shop.json does not name is absent. */
export const brand: Partial<Record<keyof typeof BRAND_PATHS, BrandFile>> = {};

for (const [name, setting, prepare] of CONVERSIONS) {
  const named = settings[setting];
  if (!named) continue;
  const file = isUpload(named) ? uploadedFile(named) : join('content', named);
  if (!file) throw new Error(`The ${setting} that was uploaded is lost. Upload it again, under Look.`);
  const made = await prepare(sharp(file).autoOrient())
    .toBuffer({ resolveWithObject: true })
    .catch((cause: unknown) => {
      throw new Error(`content/shop.json: ${setting} names ${file}, which is missing or is not a picture.`, {
        cause,
      });
    });
  brand[name] = { path: BRAND_PATHS[name], ...made };
}
