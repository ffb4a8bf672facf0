import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isUpload, UPLOAD_PREFIX } from '../../src/domain/catalogue/picture.ts';
import { BLANK_SHOWCASE, picturesIn, withOverlays } from '../../src/domain/showcase/showcase.ts';
import { readPhoto } from '../../src/server/catalogue/photos.ts';
import { blobsOf } from '../../src/server/shop.ts';
import { openStore } from '../../src/server/storage/store.ts';
import { fetchPatiently, PATIENT_TIMEOUT_MS } from '../patience.ts';
import { takeSnapshot } from './take.ts';

/** Saves what a build needs from a deploy context's store, for it to find through SHOP_SNAPSHOT. */
export async function writeSnapshot(context: string, file: string): Promise<void> {
  const store = openStore(blobsOf(context, fetchPatiently, PATIENT_TIMEOUT_MS));
  const snapshot = await takeSnapshot(store);
  await mkdir(photosBeside(file), { recursive: true });
  await writeFile(file, JSON.stringify(snapshot));

  const { overrides, created } = snapshot.edits;
  const images = [...Object.values(overrides), ...created].flatMap(({ entry }) => entry.images);
  const covers = picturesIn(withOverlays(BLANK_SHOWCASE, snapshot.overlays));
  for (const src of new Set([...images.map((image) => image.src), ...covers].filter(isUpload))) {
    const id = src.slice(UPLOAD_PREFIX.length);
    const photo = await readPhoto({ store }, id);
    if (photo) await writeFile(join(photosBeside(file), id), photo);
  }
}

/** The folder of the photos that staff uploaded, each named by its hash. */
export function photosBeside(snapshotFile: string): string {
  return join(dirname(snapshotFile), 'photos');
}
