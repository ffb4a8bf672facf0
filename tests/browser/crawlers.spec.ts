import { expect, structuredData, test } from './fixtures.ts';

/** The pages were built for another port. */
const pathOf = (url) => new URL(url).pathname;

/** Runs in the browser, which parses the page without loading or running anything in it. */
function describePage(html) {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const all = (selector, name) => [...page.querySelectorAll(selector)].map((tag) => tag.getAttribute(name));
  return {
    title: page.title,
    descriptions: all('meta[name=description]', 'content'),
    canonicals: all('link[rel=canonical]', 'href'),
    pictures: all('meta[property="og:image"]', 'content'),
    headings: page.querySelectorAll('h1:not(dialog *, [hidden] *)').length,
  };
}

test('each listed page has its own title, description, canonical address and social picture', async ({
  page,
  shop,
}) => {
  const shopper = shop.shopper();
  const urls = [...(await shopper.get('/sitemap-0.xml')).matchAll(/<loc>(.*?)<\/loc>/g)].map(
    ([, url]) => new URL(url).href,
  );
  const said = new Set();
  for (const url of urls) {
    const found = await page.evaluate(describePage, await shopper.get(pathOf(url)));
    const one = [expect.any(String)];
    expect(found).toMatchObject({ canonicals: [url], headings: 1, descriptions: one, pictures: one });
    const picture = await shopper.call('GET', pathOf(found.pictures[0]));
    expect(picture.headers.get('Content-Type')).toBe('image/webp');
    said.add(found.title).add(found.descriptions[0]);
  }
  expect(urls.length).toBeGreaterThan(30);
  expect(said.size).toBe(urls.length * 2);
  await page.goto('/');
  expect((await structuredData(page)).map((thing) => thing['@type'])).toEqual(['Organization', 'WebSite']);
});
