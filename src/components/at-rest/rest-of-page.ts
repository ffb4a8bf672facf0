// Puts back what tools/build/lean-pages.ts took out of the page.
import 'astro/runtime/server/astro-island.js';

const RETRY_MS = 1500;

/** Calls `then` when the page is whole, before any island may hydrate. */
export async function loadRestOfPage(then: () => void): Promise<void> {
  const { styles, props } = document.documentElement.dataset;
  if (!styles || !props) return then();
  const [css, html] = await Promise.all([fetchText(styles), fetchText(props)]);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  // The file has an element for each island, in the same order.
  const { children } = new DOMParser().parseFromString(html, 'text/html').body;
  for (const [index, island] of document.querySelectorAll('astro-island').entries())
    island.setAttribute('props', children[index]?.getAttribute('props') ?? '{}');
  then();
  dispatchEvent(new Event('page-whole'));
}

/** Tries until it succeeds. */
async function fetchText(url: string): Promise<string> {
  const response = await fetch(url).catch(() => null);
  // The browser kept this page from before a rebuild, which has removed its files.
  const [visit] = performance.getEntriesByType('navigation');
  if (response?.status === 404 && Reflect.get(visit ?? {}, 'type') !== 'reload') location.reload();
  const text = response?.ok ? await response.text().catch(() => null) : null;
  return text ?? new Promise((resolve) => setTimeout(() => resolve(fetchText(url)), RETRY_MS));
}
