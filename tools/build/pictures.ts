import { copyFile, mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import {
  PICTURE_WIDTHS,
  pictureStem,
  pictureUrl,
  type PictureWidth,
  UPLOAD_PREFIX,
  uploadStem,
} from '../../src/domain/catalogue/picture.ts';
import { photosBeside } from '../snapshot/write.ts';
import { IMAGES, refreshHashes } from './picture-files.ts';
import { resized } from './resize.ts';

/** Publishes content/images and staff's photos under the addresses that `pictureUrl` gives, resizing only what is new. */
export function pictures(): AstroIntegration {
  const copies = new Map<string, { file: string; width: PictureWidth }>();
  const add = (stem: string, file: string): void => {
    for (const width of PICTURE_WIDTHS) copies.set(pictureUrl(stem, width), { file, width });
  };
  return {
    name: 'pictures',
    hooks: {
      'astro:config:setup': async () => {
        for (const [file, hash] of Object.entries(await refreshHashes()))
          add(pictureStem(file, hash), join(IMAGES, file));
        const photos = process.env.SHOP_SNAPSHOT && photosBeside(process.env.SHOP_SNAPSHOT);
        if (photos)
          for (const id of await readdir(photos)) add(uploadStem(UPLOAD_PREFIX + id), join(photos, id));
      },
      'astro:server:setup': ({ server }) => {
        server.middlewares.use(({ url = '' }, response, next) => {
          const copy = copies.get(url);
          if (!copy) return next();
          resized(url, copy.file, copy.width)
            .then((path) => readFile(path))
            .then((bytes) => response.setHeader('Content-Type', 'image/webp').end(bytes), next);
        });
      },
      'astro:build:done': async ({ dir, logger }) => {
        const site = fileURLToPath(dir);
        await mkdir(join(site, 'pictures', 'uploads'), { recursive: true });
        await Promise.all(
          [...copies].map(async ([url, { file, width }]) => {
            try {
              await copyFile(await resized(url, file, width), join(site, url));
            } catch (error) {
              // Staff cannot mend a build, so one bad upload must not stop them all.
              if (file.startsWith(IMAGES)) throw error;
              logger.warn(String(error));
            }
          }),
        );
        logger.info(`${copies.size} pictures`);
      },
    },
  };
}
