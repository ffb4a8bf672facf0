// To keep each page's HTML small, tools/build/lean-pages.ts removes what the first paint does not need: Astro's
// script for islands (interactive components), the islands' props, and some styles. This file loads them.
import 'astro/runtime/server/astro-island.js';

const RETRY_MS = 1500;

/**
 * Loads the removed styles and props, calls `then`, and only after that fires `page-whole`, the event that lets
 * islands hydrate.
 */
export async function loadRestOfPage(then: () => void): Promise<void> {
  const { styles, props } = document.documentElement.dataset;
  if (!styles || !props) return then();
  const [css, html] = await Promise.all([fetchText(styles), fetchText(props)]);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  // The props file has one element for each island, in the order of the islands on the page.
  const { children } = new DOMParser().parseFromString(html, 'text/html').body;
  for (const [index, island] of document.querySelectorAll('astro-island').entries())
    island.setAttribute('props', children[index]?.getAttribute('props') ?? '{}');
  then();
  dispatchEvent(new Event('page-whole'));
}

/** Fetches a file's text, retrying until it succeeds. */
async function fetchText(url: string): Promise<string> {
  const response = await fetch(url).catch(() => null);
  // A 404 means that the browser cached this page before a rebuild removed the files that it names. Reload to get
  // the new page, unless this page load was itself a reload.
  const [visit] = performance.getEntriesByType('navigation');
  if (response?.status === 404 && Reflect.get(visit ?? {}, 'type') !== 'reload') location.reload();
  const text = response?.ok ? await response.text().catch(() => null) : null;
  return text ?? new Promise((resolve) => setTimeout(() => resolve(fetchText(url)), RETRY_MS));
}
