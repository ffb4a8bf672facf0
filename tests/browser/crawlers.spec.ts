import { expect, setStock, test } from './fixtures.ts';

test.use({ javaScriptEnabled: false });

/** The pages were built for another port. */
const pathOf = (url) => new URL(url).pathname;

const structuredData = async (page) =>
  JSON.parse(await page.locator('script[type="application/ld+json"]').textContent())['@graph'];

test('after a build, live stock and reviews are in the HTML and its structured data, as text', async ({
  page,
  shop,
}) => {
  const comment = 'Ends with </script><b>markup</b>';
  await shop
    .shopper()
    .post('/api/products/13/reviews', { customerName: 'Ana', rating: 5, title: 'Warm', comment });
  const { colors, sizes } = await shop.shopper().get('/api/products/13');
  for (const color of colors)
    await setStock(shop, 13, color, Object.fromEntries(sizes.map((size) => [size, 0])));
  await shop.shopper().post('/__sandbox/build-hook');
  await expect.poll(async () => (await shop.state()).builds.at(-1)?.ok, { timeout: 90_000 }).toBe(true);

  await page.goto('/product/13');
  await expect(page.locator('.product')).toContainText('Out of Stock');
  await expect(page.locator('#reviews')).toContainText(comment);
  const [group, trail] = await structuredData(page);
  expect(group).toMatchObject({
    '@type': 'ProductGroup',
    aggregateRating: { ratingValue: 5 },
    review: [{ reviewBody: comment }],
  });
  expect(JSON.stringify(group)).not.toContain('/InStock');
  expect(trail['@type']).toBe('BreadcrumbList');
});

test('each listed page has its own title, description, canonical address and social picture', async ({
  page,
  shop,
}) => {
  const urls = [...(await shop.shopper().get('/sitemap-0.xml')).matchAll(/<loc>(.*?)<\/loc>/g)].map(
    ([, url]) => new URL(url).href,
  );
  const said = new Set();
  for (const url of urls) {
    await page.goto(pathOf(url));
    const meta = (selector) => page.locator(`meta[${selector}]`).getAttribute('content');
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', url);
    await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
    expect(
      (await page.request.get(pathOf(await meta('property="og:image"')))).headers()['content-type'],
    ).toBe('image/webp');
    said.add(await page.title()).add(await meta('name=description'));
  }
  expect(urls.length).toBeGreaterThan(30);
  expect(said.size).toBe(urls.length * 2);
  await page.goto('/');
  expect((await structuredData(page)).map((thing) => thing['@type'])).toEqual(['Organization', 'WebSite']);
});
