import { globSync, readFileSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import {
  croppedStem,
  mailPictureUrl,
  PICTURE_WIDTHS,
  pictureStem,
  pictureUrl,
  UPLOAD_PREFIX,
  uploadStem,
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
    for (const each of [stem, croppedStem(stem)]) {
      for (const width of PICTURE_WIDTHS)
        copies.set(pictureUrl(each, width), { file, width, isCropped: each !== stem });
    }
    copies.set(mailPictureUrl(stem), { file, width: PICTURE_WIDTHS[0], isCropped: false });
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
          resized(url, copy)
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
        // Only the home page and collection pages show cropped copies, so publish just the cropped copies
        // that those pages use.
        const showcases = globSync(['index.html', 'collections/*.html'], { cwd: site }).map((page) =>
          readFileSync(join(site, page), 'utf8'),
        );
        const shown = new Set(showcases.flatMap((page) => page.match(/\/pictures\/[^\s"]+/g) ?? []));
        const wanted = [...copies].filter(([url, { isCropped }]) => !isCropped || shown.has(url));
        await Promise.all(
          wanted.map(async ([url, copy]) => {
            try {
              await copyFile(await resized(url, copy), join(site, url));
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
