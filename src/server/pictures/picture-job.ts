// The job that copies products' pictures from other sites into the shop. It can take many minutes, so a background
// function does it (run-picture-jobs.ts). This file starts the job and says how far it has got.
import type { PictureFailure } from '../../domain/catalogue/picture-failures.stored.ts';
import { isRemote } from '../../domain/catalogue/picture.ts';
import type { Product } from '../../domain/catalogue/product.ts';
import { findPendingJobs } from '../jobs/find-jobs.ts';
import { scheduleJob } from '../jobs/queue.ts';
import type { Shop } from '../shop.ts';
import { resetIfDamaged } from '../storage/derived.ts';
import { documents } from '../storage/documents.ts';

const FAILURES_LISTED = 500;

export interface PictureStatus {
  isCopying: boolean;
  /** How many pictures have been copied into the shop, are yet to be tried, and could not be copied. */
  copied: number;
  waiting: number;
  failed: number;
  /** The first of those that failed, each with a product that shows it. */
  failures: (PictureFailure & { productId: number; name: string })[];
}

/** Starts copying every picture that is on another site. Those that failed before are tried again. */
export async function startCopyingPictures(shop: Shop): Promise<void> {
  await shop.store.update(resetIfDamaged(documents.pictureFailures), (stored) =>
    stored?.length ? [] : stored,
  );
  // The due time is part of a job's key, so with a fixed due time a second request makes no second job.
  await scheduleJob(shop, 'pictures', 'all', 0);
  shop.defer('pictures.start', shop.site.startInBackground('pictures'));
}

/** For housekeeping: starts the background function again if the job has failed or was cut off. */
export async function resumeCopyingPictures(shop: Shop): Promise<void> {
  const pending = await findPendingJobs(shop, 'pictures');
  if (pending.some(({ dueAt }) => dueAt <= shop.now())) await shop.site.startInBackground('pictures');
}

export async function readPictureStatus(shop: Shop, products: readonly Product[]): Promise<PictureStatus> {
  const [jobs, failures] = await Promise.all([findPendingJobs(shop, 'pictures'), readFailures(shop)]);
  const remote = remotePictures(products);
  const current = failures.flatMap(({ address, reason }) => {
    const product = remote.get(address);
    return product ? { address, reason, productId: product.id, name: product.name } : [];
  });
  const copies = products.flatMap(({ entry }) => entry.images.flatMap(({ copiedFrom }) => copiedFrom ?? []));
  return {
    isCopying: jobs.length > 0,
    copied: new Set(copies).size,
    waiting: remote.size - current.length,
    failed: current.length,
    failures: current.slice(0, FAILURES_LISTED),
  };
}

/** The addresses of the pictures that are on another site and have not been tried yet. */
export async function readWaitingPictures(shop: Shop, products: readonly Product[]): Promise<string[]> {
  const failed = new Set((await readFailures(shop)).map(({ address }) => address));
  return [...remotePictures(products).keys()].filter((address) => !failed.has(address));
}

export async function recordFailures(shop: Shop, failures: readonly PictureFailure[]): Promise<void> {
  if (failures.length === 0) return;
  await shop.store.update(resetIfDamaged(documents.pictureFailures), (stored) => [
    ...new Map([...(stored ?? []), ...failures].map((failure) => [failure.address, failure])).values(),
  ]);
}

async function readFailures(shop: Shop): Promise<PictureFailure[]> {
  return (await shop.store.read(resetIfDamaged(documents.pictureFailures))) ?? [];
}

/** Each picture that is on another site, by address, with a product that shows it. */
function remotePictures(products: readonly Product[]): Map<string, Product> {
  return new Map(
    products.flatMap((product) =>
      product.entry.images.filter(({ src }) => isRemote(src)).map(({ src }) => [src, product] as const),
    ),
  );
}
