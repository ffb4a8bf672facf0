import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { CATALOGUE_PATH } from '../../catalogue/disk.ts';
import { samplePath, SAMPLES_DIR } from '../../catalogue/samples.ts';
import { kilobytes, range, type Result } from '../benchmark.ts';
import { launch, onPhone, timeUntil } from './browser.ts';
import { encodedByRebuild, measureBuild, runNode } from './builds.ts';
import { copyProject, startSite, type Copy, type Site } from './site.ts';
import { PAGES, weighAtRest } from './weights.ts';

const FILE = samplePath('shopify-fashion.csv');
const SEARCHED = 'black dress';

/** Compares the sample shop with a shop that has about forty times as many products. */
export async function* large(): AsyncIterable<Result> {
  const title = 'Large catalogue';
  if (!SAMPLES_DIR)
    return yield { title, figures: { skipped: 'CATALOGUE_SAMPLES_DIR is not set' }, faults: [] };

  await using browser = await launch();
  using sample = copyProject();
  await using small = await startSite(sample);
  const encoded = await encodedByRebuild(small);
  const figures: Result['figures'] = { 'pictures encoded by a rebuild': encoded };

  using fashion = copyProject();
  await runNode(fashion, 'tools/catalogue/cli.ts', 'import', FILE, '--replace');
  await using big = await startSite(fashion);
  for (const name of ['home', 'catalogue'] as const) {
    const before = await onPhone(browser, 1, (page) => weighAtRest(page, small.url + PAGES[name]));
    const after = await onPhone(browser, 1, (page) => weighAtRest(page, big.url + PAGES[name]));
    figures[`${name}: script`] = growth(before.script, after.script);
    figures[`${name}: HTML`] = growth(before.html, after.html);
  }
  for (const slowdown of [1, 4])
    figures[`search keystroke, CPU ${slowdown}x`] = range(await keystrokes(browser, big, slowdown));

  for (const [copy, share] of [
    [sample, 1],
    [fashion, 1],
    [fashion, 0.5],
  ] as const) {
    figures[`build of ${keepProducts(copy, share)} products`] = await measureBuild(copy);
  }
  yield { title, figures, faults: encoded > 0 ? ['a rebuild must encode no picture'] : [] };
}

function growth(before: number, after: number): string {
  return `${kilobytes(before)} to ${kilobytes(after)} (${Math.round((after / before - 1) * 100)}%)`;
}

/**
 * Times each keystroke of a search. React draws the results before the next frame, so the time to that frame
 * is the whole wait.
 */
function keystrokes(browser: Browser, site: Site, slowdown: number): Promise<number[]> {
  return onPhone(browser, slowdown, async (page) => {
    await page.goto(site.url);
    const loaded = page.waitForResponse('**/catalogue.json');
    await page.getByRole('button', { name: 'Search' }).tap();
    await (await loaded).finished();
    const times = [];
    for (const key of SEARCHED) {
      times.push(
        ...(await timeUntil(page, 'keydown', ['#search [role=status]:not(:empty)'], () =>
          page.keyboard.press(key),
        )),
      );
    }
    return times;
  });
}

/** Cuts a copy's catalogue down to the fraction `share` of its products, and returns how many are left. */
function keepProducts({ folder }: Copy, share: number): number {
  const path = join(folder, CATALOGUE_PATH);
  const file: { products: unknown[] } = JSON.parse(readFileSync(path, 'utf8'));
  const products = file.products.slice(0, Math.ceil(file.products.length * share));
  writeFileSync(path, JSON.stringify({ ...file, products }));
  return products.length;
}
