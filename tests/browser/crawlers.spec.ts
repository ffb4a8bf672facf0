import { button, expect, test, toast } from './fixtures.ts';
import { openAdmin, publish } from './staff.ts';

/** The pages were built for another port. */
const pathOf = (url) => new URL(url).pathname;

const structuredData = async (page) =>
  JSON.parse(await page.locator('script[type="application/ld+json"]').textContent())['@graph'];

test('once published, stock set to 0 and a review are in the HTML and its structured data, with scripts off', async ({
  page,
  browser,
  shop,
}) => {
  const comment = 'Ends with </script><b>markup</b>';
  await shop
    .shopper()
    .post('/api/products/23/reviews', { customerName: 'Ana', rating: 5, title: 'Roomy', comment });
  const screen = await openAdmin(page);
  await screen.getByLabel('Search inventory').fill('canvas tote');
  const tote = screen.getByRole('form', { name: 'Canvas Tote' });
  await expect(tote).toContainText('In Stock');
  for (const field of await tote.getByRole('spinbutton').all()) await field.fill('-3');
  await button(tote, 'Save Changes').click();
  await expect(toast(page)).toHaveText('Inventory updated');
  await expect(tote).toContainText('Out of Stock');
  await publish(page);

  const crawler = await browser.newPage({ javaScriptEnabled: false });
  await crawler.goto(`${shop.url}/product/23`);
  await expect(button(crawler.locator('.product'), 'Out of Stock')).toBeDisabled();
  await expect(crawler.locator('#reviews')).toContainText(comment);
  const [group, trail] = await structuredData(crawler);
  expect(group).toMatchObject({
    '@type': 'ProductGroup',
    aggregateRating: { ratingValue: 5 },
    review: [{ reviewBody: comment }],
  });
  expect(JSON.stringify(group)).not.toContain('/InStock');
  expect(trail['@type']).toBe('BreadcrumbList');
  await crawler.close();

  await screen.getByLabel('Search inventory').fill('');
  await screen.getByLabel('Low stock only').check();
  await expect(screen.getByRole('form', { name: /Canvas Tote|Varsity Hoodie/ })).toHaveCount(2);
});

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
