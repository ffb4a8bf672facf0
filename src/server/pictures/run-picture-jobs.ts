// The background function's work: fetches products' pictures from other sites, stores each as an uploaded photo, and
// points the products at the copies. Only that function may import this file, because it loads sharp, which is large and native.
import { findEdit, savedRevisionOf, withEdit } from '../../domain/catalogue/editing/edit-sets.ts';
import type { Edits } from '../../domain/catalogue/edits.stored.ts';
import type { PictureFailure } from '../../domain/catalogue/picture-failures.stored.ts';
import { withEdits } from '../../domain/catalogue/product-entry.ts';
import { MINUTE } from '../../domain/dates.ts';
import { findPendingJobs } from '../jobs/find-jobs.ts';
import { LONGEST_BACKGROUND_RUN, postponeJob, runJob } from '../jobs/queue.ts';
import { inBatches } from '../platform/batches.ts';
import { markPagesStale } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { changeEdits } from '../catalogue/edits.ts';
import { readProducts } from '../catalogue/products.ts';
import { copyPicture } from './copy-picture.ts';
import { PICTURES_AT_ONCE } from './fetch-picture.ts';
import { readWaitingPictures, recordFailures } from './picture-job.ts';

/** The products are saved after this many pictures. If every one of them times out, that takes five minutes. */
const PICTURES_PER_ROUND = 40;
const START_NO_ROUND_AFTER = 8 * MINUTE;

/** Runs the job, unless another call is running it. When time runs short, a new call of the function takes over. */
export async function runPictureJobs(shop: Shop): Promise<void> {
  const stopAt = shop.now() + START_NO_ROUND_AFTER;
  for (;;) {
    const pending = await findPendingJobs(shop, 'pictures');
    const [job] = pending;
    if (!job || pending.some(({ dueAt }) => dueAt > shop.now())) return;
    if (shop.now() >= stopAt) return shop.site.startInBackground('pictures');

    let hasFailed = true;
    // Postpone the job before running it, so that no other call finds it due and starts it again meanwhile.
    await runJob(shop, await postponeJob(shop, job, shop.now() + LONGEST_BACKGROUND_RUN), async () => {
      const isDone = await copyWaitingPictures(shop, stopAt);
      hasFailed = false;
      return isDone ? null : shop.now();
    });
    // After a failure, stop here. Scheduled housekeeping starts the job again.
    if (hasFailed) return;
  }
}

/** Copies the waiting pictures. Returns true once none is left, or false if the time `stopAt` comes first. */
async function copyWaitingPictures(shop: Shop, stopAt: number): Promise<boolean> {
  while (shop.now() < stopAt) {
    const waiting = await readWaitingPictures(shop, await readProducts(shop));
    if (waiting.length === 0) return true;
    const copies = new Map<string, string>();
    const failures: PictureFailure[] = [];
    await inBatches(
      waiting.slice(0, PICTURES_PER_ROUND),
      async (address) => {
        const outcome = await copyPicture(shop, address);
        if ('reason' in outcome) failures.push({ address, reason: outcome.reason });
        else copies.set(address, outcome.src);
      },
      PICTURES_AT_ONCE,
    );
    await recordFailures(shop, failures);
    if (copies.size === 0) continue;
    await changeEdits(shop, (edits) => ({ next: withCopies(shop, edits, copies), result: null }));
    await markPagesStale(shop);
  }
  return false;
}

/**
 * Replaces products' remote pictures with their copies. `copies` maps each original URL to its copy's `src`. This
 * does not count as a save by staff, so it adds nothing to a product's history.
 */
function withCopies(shop: Shop, edits: Edits, copies: ReadonlyMap<string, string>): Edits {
  return withEdits(shop.products, edits).reduce((all, { id, entry }) => {
    if (!entry.images.some(({ src }) => copies.has(src))) return all;
    const images = entry.images.map((image) => {
      const copy = copies.get(image.src);
      return copy ? { ...image, src: copy, copiedFrom: image.src } : image;
    });
    const edit = findEdit(all, id);
    const { revision = 0, lastSave = null } = edit ?? {};
    const file = shop.products.find((product) => product.id === id)?.entry ?? null;
    return withEdit(
      all,
      { revision: revision + 1, savedRevision: savedRevisionOf(edit), entry: { ...entry, images }, lastSave },
      file,
    );
  }, edits);
}
