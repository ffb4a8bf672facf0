import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/**
 * Size budgets in bytes: a page's HTML as sent, the gzipped script that it runs before any tap, that script once
 * the shopping bag is open, and a whole product page. tests/browser/budgets.spec.ts checks the sample shop against
 * them.
 */
export const BUDGETS = { html: 14_000, scriptAtRest: 16_000, scriptWithBag: 100_000, productPage: 180_000 };

export const PAGES = {
  home: '/?utm_source=mail',
  catalogue: '/products?utm_source=mail',
  'category by the menu': '/products?category=Hoodies',
  category: '/collections/hoodies',
  collection: '/collections/cold-mornings',
  product: '/product/1',
  'product in a size and colour': '/product/1?size=L&color=Moss&utm_source=mail',
};

export interface Weights {
  /** The compressed HTML, with the 300 bytes that browsers report for its headers. */
  html: number;
  /** All the bytes transferred, prefetched scripts included. */
  page: number;
  script: number;
}

/**
 * Loads a page without interacting, and measures its bytes. `script` is the JavaScript that ran, inline or
 * not, gzipped file by file.
 */
export async function weighAtRest(page: Page, url: string): Promise<Weights> {
  const script = await scriptRunBy(page, () => page.goto(url, { waitUntil: 'networkidle' }));
  const [html = 0, ...rest] = await page.evaluate(() =>
    performance
      .getEntries()
      .flatMap((entry) => (entry instanceof PerformanceResourceTiming ? entry.transferSize : [])),
  );
  return { html, page: rest.reduce((total, bytes) => total + bytes, html), script };
}

export function scriptWithBagOpen(page: Page, url: string): Promise<number> {
  return scriptRunBy(page, async () => {
    await page.goto(url);
    await page.getByRole('button', { name: 'Shopping bag' }).click();
    await page.waitForSelector('#bag astro-island:not([ssr])', { state: 'attached' });
    // Opening the bag refreshes the page's product data. Wait for that, so that any script it loads is counted.
    await page.waitForLoadState('networkidle');
  });
}

async function scriptRunBy(page: Page, visit: () => Promise<unknown>): Promise<number> {
  await page.coverage.startJSCoverage();
  await visit();
  const scripts = (await page.coverage.stopJSCoverage()).filter(({ url }) => url.startsWith('http'));
  return scripts.reduce((total, { source = '' }) => total + gzipSync(source).length, 0);
}
