import { mkdir, readdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Catalogue } from '../../../src/domain/catalogue/catalogue.schema.ts';
import { isRemote } from '../../../src/domain/catalogue/picture.ts';
import { DOWNLOADS_FOLDER } from '../../../src/spreadsheets/products/merge/pictures.ts';
import { messageOf } from '../../command-error.ts';
import {
  fetchPicture,
  PICTURE_LIMITS,
  PICTURES_AT_ONCE,
  type Limits,
} from '../../../src/server/pictures/fetch-picture.ts';
import { downloadPathFor, withoutExtension } from './names.ts';

export interface Downloads {
  /** The catalogue, with each downloaded picture's URL replaced by its file name. */
  catalogue: Catalogue;
  saved: number;
  failures: { address: string; handles: string[]; reason: string }[];
}

interface Options {
  folder: string;
  onProgress(done: number, total: number): void;
  limits?: Limits;
}

/**
 * Downloads the catalogue's remote pictures. A picture already in the folder is not fetched again, so an
 * interrupted run resumes where it stopped.
 */
export async function downloadPictures(
  catalogue: Catalogue,
  { folder, onProgress, limits = PICTURE_LIMITS }: Options,
): Promise<Downloads> {
  const uses = catalogue.products.flatMap(({ handle, images }) =>
    images.filter(({ src }) => isRemote(src) && URL.canParse(src)).map(({ src }) => ({ handle, src })),
  );
  const wanted = Map.groupBy(uses, ({ src }) => src);
  await mkdir(join(folder, DOWNLOADS_FOLDER), { recursive: true });
  const present = (await readdir(join(folder, DOWNLOADS_FOLDER))).map(
    (name) => `${DOWNLOADS_FOLDER}/${name}`,
  );
  const onDisk = new Map(present.map((file) => [withoutExtension(file), file]));

  const files = new Map<string, string>();
  const failures: Downloads['failures'] = [];
  const queue = wanted.entries();
  async function work(): Promise<void> {
    for (const [address, users] of queue) {
      try {
        files.set(address, onDisk.get(downloadPathFor(address)) ?? (await save(address, folder, limits)));
      } catch (error) {
        failures.push({
          address,
          handles: [...new Set(users.map(({ handle }) => handle))],
          reason: messageOf(error),
        });
      }
      onProgress(files.size + failures.length, wanted.size);
    }
  }
  await Promise.all(Array.from({ length: PICTURES_AT_ONCE }, work));

  const products = catalogue.products.map((product) => ({
    ...product,
    images: product.images.map((image) => ({ ...image, src: files.get(image.src) ?? image.src })),
  }));
  return { catalogue: { ...catalogue, products }, saved: files.size, failures };
}

async function save(address: string, folder: string, limits: Limits): Promise<string> {
  const { bytes, extension } = await fetchPicture(fetch, address, limits);
  const file = `${downloadPathFor(address)}.${extension}`;
  const temporary = join(folder, `${file}.tmp`);
  await writeFile(temporary, bytes);
  await rename(temporary, join(folder, file));
  return file;
}
