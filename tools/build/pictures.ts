import { copyFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { PICTURE_WIDTHS, pictureStem, pictureUrl, type PictureWidth } from '../../src/domain/picture.ts';
import { refreshHashes, resized } from './picture-files.ts';

/** Publishes content/images under the addresses that `pictureUrl` gives, resizing only what is new. */
export function pictures(): AstroIntegration {
  const copies = new Map<string, { file: string; width: PictureWidth }>();
  return {
    name: 'pictures',
    hooks: {
      'astro:config:setup': async () => {
        for (const [file, hash] of Object.entries(await refreshHashes())) {
          for (const width of PICTURE_WIDTHS)
            copies.set(pictureUrl(pictureStem(file, hash), width), { file, width });
        }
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
        await mkdir(join(site, 'pictures'), { recursive: true });
        await Promise.all(
          [...copies].map(async ([url, { file, width }]) =>
            copyFile(await resized(url, file, width), join(site, url)),
          ),
        );
        logger.info(`${copies.size} pictures`);
      },
    },
  };
}
