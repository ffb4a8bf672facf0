import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { range, repeat, type Result } from '../benchmark.ts';
import { launch, onPhone, timeUntil } from './browser.ts';
import { copyProject, startSite } from './site.ts';

const PRODUCT_ID = 1;
const SLOWDOWN = 4;
const RUNS = 5;
/**
 * The pauses between the target appearing and the tap: none, a person's fastest reaction, and time for a
 * look.
 */
const PAUSES_MS = [0, 300, 2000];

/**
 * CSS selectors for each tap: `target` is what to tap, `felt` matches once the page shows any response, and
 * `done` matches once the action is complete.
 */
const TAPS = {
  'a size': {
    target: '.product label:has([name=size]:enabled:not([checked]))',
    felt: '.product [name=size]:checked:not([checked])',
    done: '.product [name=size]:checked:not([checked])',
  },
  Add: {
    target: '.product__add button',
    felt: '[data-waiting], .product__add [aria-disabled=true], .toast',
    done: '.toast',
  },
  Search: {
    target: '[aria-label=Search]',
    felt: '#search[open]',
    done: '#search[open] astro-island:not([ssr])',
  },
};

/**
 * Measures the first tap on a page that has only just loaded. Pages put off loading React, and this shows how long
 * that makes a shopper wait.
 */
export async function* taps(): AsyncIterable<Result> {
  using copy = copyProject();
  await using site = await startSite(copy);
  await using browser = await launch();
  const url = `${site.url}/product/${PRODUCT_ID}`;
  for (const pause of PAUSES_MS) yield await tapEach(browser, url, pause);
}

async function tapEach(browser: Browser, url: string, pause: number): Promise<Result> {
  const figures: Result['figures'] = {};
  for (const [name, { target, felt, done }] of Object.entries(TAPS)) {
    const runs = await repeat(RUNS, () =>
      onPhone(browser, SLOWDOWN, async (page) => {
        await page.goto(url);
        // Tap by coordinates, since a Playwright locator's checks would run in the slowed page and add to the
        // time.
        const { x, y } = await page.evaluate(bringIntoView, target);
        await sleep(pause);
        const times = await timeUntil(page, 'pointerdown', [felt, done], () => page.touchscreen.tap(x, y));
        return [...times, await page.evaluate(timeUntilAddSent)];
      }),
    );
    figures[`${name}: response`] = range(runs.map(([ms = NaN]) => ms));
    if (name === 'Add') figures['Add: sent'] = range(runs.map(([, , ms = NaN]) => ms));
    figures[`${name}: done`] = range(runs.map(([, ms = NaN]) => ms));
  }
  return {
    title: `First tap at ${SLOWDOWN}x CPU slowdown, after ${pause} ms`,
    figures,
    faults: [],
  };
}

/** Runs in the page. Scrolls the element into view, and returns the coordinates of its centre. */
async function bringIntoView(selector: string): Promise<{ x: number; y: number }> {
  const element = document.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  await new Promise(requestAnimationFrame);
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page. The milliseconds from the first tap to the start of the request that adds to the bag. */
function timeUntilAddSent(): number {
  const [tap] = performance.getEntriesByType('first-input');
  const [request] = performance.getEntriesByName(`${location.origin}/api/cart`);
  return (request?.startTime ?? NaN) - (tap?.startTime ?? NaN);
}
