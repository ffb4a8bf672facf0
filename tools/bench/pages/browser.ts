import { chromium, devices, type Browser, type Page } from '@playwright/test';
import { findChromium, LOOPBACK_ONLY } from '../../chromium.ts';

export function launch(args: string[] = LOOPBACK_ONLY): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args });
}

/**
 * Runs `visit` on a phone with an empty cache, whose processor is `slowdown` times slower than this
 * machine's.
 */
export async function onPhone<T>(
  browser: Browser,
  slowdown: number,
  visit: (page: Page) => Promise<T>,
): Promise<T> {
  await using context = await browser.newContext(devices['Moto G4']);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return await visit(page);
}

/**
 * Milliseconds from the first `event` that `act` causes to the end of the frame in which each selector first
 * matches. The clock is the page's own, so time that the event spent waiting for a busy page counts.
 */
export async function timeUntil(
  page: Page,
  event: string,
  selectors: string[],
  act: () => Promise<void>,
): Promise<number[]> {
  const watch = await page.evaluateHandle(
    ({ event, selectors }) => {
      const began = new Promise<number>((resolve) =>
        addEventListener(event, ({ timeStamp }) => resolve(timeStamp), { capture: true, once: true }),
      );
      const times = selectors.map(async (selector) => {
        const start = await began;
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector(selector));
        await new Promise((painted) => setTimeout(painted));
        return performance.now() - start;
      });
      return { times: Promise.all(times) };
    },
    { event, selectors },
  );
  await act();
  const deadline = setTimeout(() => void page.close(), 20_000);
  return watch.evaluate(({ times }) => times).finally(() => clearTimeout(deadline));
}
