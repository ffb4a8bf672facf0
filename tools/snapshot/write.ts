import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { storeOf } from '../../src/server/shop.ts';
import { takeSnapshot } from '../../src/server/snapshot.ts';

/** Saves what a build needs from a deploy context's store, for it to find through SHOP_SNAPSHOT. */
export async function writeSnapshot(context: string, file: string): Promise<void> {
  const snapshot = await takeSnapshot(storeOf(context, fetch));
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, JSON.stringify(snapshot));
}
