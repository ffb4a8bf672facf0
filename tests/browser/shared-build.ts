import { buildShop } from '../support/running-shop.ts';

/** Playwright's global set-up: one build for all workers, which find it by SHARED_BUILD. */
export default async function buildOnce() {
  const { build, remove } = await buildShop();
  process.env.SHARED_BUILD = build;
  return remove;
}
