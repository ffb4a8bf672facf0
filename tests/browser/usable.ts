import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixtures.ts';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** AxeBuilder would send a page over a megabyte of script, twice, for every analysis. This sends half of that, once. */
async function loadAxe(page) {
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(`${AXE};undefined`);
  }
  return new AxeBuilder({ page, axeSource: ';' }).setLegacyMode();
}

/** The page as it stands meets WCAG 2.2 AA, fits the window, and has no field that would make an iPhone zoom. */
export async function expectUsable(page) {
  // What the browser has yet to lay out would be judged in the wrong place.
  await page
    .locator('.section, .footer')
    .evaluateAll((parts) => parts.forEach((part) => (part.style.contentVisibility = 'visible')));
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  // Every rule still runs. Axe only spares itself describing each element that passed.
  const axe = (await loadAxe(page)).options({ resultTypes: ['violations'] });
  const { violations } = await axe.withTags(tags).analyze();
  const faults = await page.evaluate(() => {
    const wide = [...document.querySelectorAll('html, dialog[open], dialog[open] .dialog__body')]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `scrolls sideways: ${box.tagName}`);
    const small = [...document.querySelectorAll('input:not([type=radio], [type=checkbox]), select, textarea')]
      .filter((field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16)
      .map((field) => `small type: ${field.outerHTML}`);
    return [...wide, ...small];
  });
  const barriers = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft([...barriers, ...faults], page.url()).toEqual([]);
}
