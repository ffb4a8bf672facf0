// The changes that staff made in the admin to the content of content/, as they stood when this site was built. The
// static pages and the server functions are built with the same changes, so they never disagree, and no request
// from a shopper has to read the changes from storage.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UPLOAD_PREFIX } from '../domain/catalogue/picture.ts';
import type { Fields } from '../domain/content/merge-patch.ts';
import { EMPTY_SNAPSHOT, PHOTOS_FOLDER, type Snapshot } from '../domain/publishing/snapshot.ts';
// This file is empty in the repository. The build plugin in tools/snapshot writes staff's changes into it while
// the server functions are being bundled.
import bundled from './published.json' with { type: 'json' };

const file = process.env.SHOP_SNAPSHOT;

/** The copy of the shop's stored data that the pages are built from. It is empty outside a build. */
export const snapshot: Snapshot = { ...EMPTY_SNAPSHOT, ...(file && JSON.parse(readFileSync(file, 'utf8'))) };

export const publishedPatch: Fields = file ? snapshot.patch : bundled;

/** The build's copy of a picture that staff uploaded, or null if the snapshot lacks it. */
export function uploadedFile(src: string): string | null {
  const path = file && join(dirname(file), PHOTOS_FOLDER, src.slice(UPLOAD_PREFIX.length));
  return path && existsSync(path) ? path : null;
}
