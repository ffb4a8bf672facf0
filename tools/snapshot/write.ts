import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isUpload, UPLOAD_PREFIX } from '../../src/domain/catalogue/picture.ts';
import { PHOTOS_FOLDER, type Snapshot } from '../../src/domain/publishing/snapshot.ts';
import { readPhoto } from '../../src/server/catalogue/photos.ts';
import { inBatches } from '../../src/server/platform/batches.ts';
import { blobsOf } from '../../src/server/shop.ts';
import { openStore } from '../../src/server/storage/store.ts';
import { fetchWithRetry, TOOL_STORAGE_TIMING } from '../storage-retry.ts';
import { takeSnapshot } from './take.ts';

/**
 * Writes a snapshot of a deploy context's stored data to `file`, and staff's uploaded photos beside it. The
 * build finds the file through the SHOP_SNAPSHOT environment variable.
 */
export async function writeSnapshot(context: string, file: string): Promise<Snapshot> {
  const store = openStore(blobsOf(context, fetchWithRetry, TOOL_STORAGE_TIMING));
  const snapshot = await takeSnapshot(store);
  await mkdir(snapshotPhotosFolder(file), { recursive: true });
  await writeFile(file, JSON.stringify(snapshot));

  const { overrides, created } = snapshot.edits;
  const images = [...Object.values(overrides), ...created].flatMap(({ entry }) => entry.images);
  const inContent =
    JSON.stringify(snapshot.patch).match(new RegExp(`${UPLOAD_PREFIX}[0-9a-f]{32}`, 'g')) ?? [];
  await inBatches(
    [...new Set([...images.map((image) => image.src), ...inContent].filter(isUpload))],
    async (src) => {
      const id = src.slice(UPLOAD_PREFIX.length);
      const photo = await readPhoto({ store }, id);
      if (photo) await writeFile(join(snapshotPhotosFolder(file), id), photo);
    },
  );
  return snapshot;
}

export function snapshotPhotosFolder(snapshotFile: string): string {
  return join(dirname(snapshotFile), PHOTOS_FOLDER);
}
