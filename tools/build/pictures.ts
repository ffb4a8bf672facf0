import { globSync, readFileSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { themeColors } from '../../src/catalogue/theme.ts';
import {
  croppedStem,
  mailPictureUrl,
  PICTURE_WIDTHS,
  pictureStem,
  pictureUrl,
  UPLOAD_PREFIX,
  uploadStem,
  largestUrl,
  WHOLE_WIDTHS,
  wholeOf,
} from '../../src/domain/catalogue/picture.ts';
import { snapshotPhotosFolder } from '../snapshot/write.ts';
import { IMAGES_FOLDER, updateHashesFile } from './picture-files.ts';
import { resized, type Copy } from './resize.ts';

/**
 * Publishes resized copies of content/images and of staff's uploaded photos, at the URLs that `pictureUrl`
 * gives. Copies are cached, so only new pictures are resized.
 */
export function pictures(): AstroIntegration {
  const copies = new Map<string, Copy>();
  function add(stem: string, file: string): void {
    for (const width of PICTURE_WIDTHS) {
      copies.set(pictureUrl(stem, width), { file, width, shape: 'padded' });
      copies.set(pictureUrl(croppedStem(stem), width), { file, width, shape: 'cropped' });
    }
    for (const width of WHOLE_WIDTHS)
      copies.set(pictureUrl(wholeOf(stem), width), { file, width, shape: 'whole' });
    copies.set(mailPictureUrl(stem), { file, width: PICTURE_WIDTHS[0], shape: 'padded' });
    copies.set(mailPictureUrl(stem, 'large'), { file, width: PICTURE_WIDTHS[1], shape: 'padded' });
    // Only pictures in content/ need the largest copy. For an uploaded photo, the API serves the stored file.
    if (file.startsWith(IMAGES_FOLDER)) copies.set(largestUrl(stem), { file, width: 2000, shape: 'whole' });
  }
  return {
    name: 'pictures',
    hooks: {
      'astro:config:setup': async () => {
        for (const [file, hash] of Object.entries(await updateHashesFile()))
          add(pictureStem(file, hash), join(IMAGES_FOLDER, file));
        const photos = process.env.SHOP_SNAPSHOT && snapshotPhotosFolder(process.env.SHOP_SNAPSHOT);
        if (photos)
          for (const id of await readdir(photos)) add(uploadStem(UPLOAD_PREFIX + id), join(photos, id));
      },
      'astro:server:setup': ({ server }) => {
        server.middlewares.use(({ url = '' }, response, next) => {
          const copy = copies.get(url);
          if (!copy) return next();
          resized(url, copy, themeColors.stone)
            .then((path) => readFile(path))
            .then(
              (bytes) =>
                response
                  .setHeader('Content-Type', `image/${url.endsWith('.jpg') ? 'jpeg' : 'webp'}`)
                  .end(bytes),
              next,
            );
        });
      },
      'astro:build:done': async ({ dir, logger }) => {
        const site = fileURLToPath(dir);
        await mkdir(join(site, 'pictures', 'uploads'), { recursive: true });
        // Every picture is published padded. Cropped and whole copies are published only for the few pictures that
        // some page shows in one of those shapes. Product pages never do, so they are not searched. Each of those
        // pictures gets both shapes, because a preview in the admin may switch between them.
        const pages = globSync('**/*.html', { cwd: site, exclude: ['product/*'] });
        const stemsIn = (text: string): string[] =>
          text.match(/\/pictures\/[^\s"]+(?=\.(crop|whole)\.\d+\.webp)/g) ?? [];
        const reshaped = new Set(pages.flatMap((page) => stemsIn(readFileSync(join(site, page), 'utf8'))));
        const wanted = [...copies].filter(([url]) => stemsIn(url).every((stem) => reshaped.has(stem)));
        await Promise.all(
          wanted.map(async ([url, copy]) => {
            try {
              await copyFile(await resized(url, copy, themeColors.stone), join(site, url));
            } catch (error) {
              // A bad file in content/ fails the build. A bad upload only warns, as staff cannot fix a build.
              if (copy.file.startsWith(IMAGES_FOLDER)) throw error;
              logger.warn(String(error));
            }
          }),
        );
        logger.info(`${wanted.length} pictures`);
      },
    },
  };
}
