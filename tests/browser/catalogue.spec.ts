import { breakRoute, button, expect, SAMPLE, setFaults, setStock, stall, test, toast } from './fixtures.ts';

const names = (page) => page.locator('.card:visible h3');

test('filters live in the address, so Back and a shared link show the same', async ({ page }) => {
  await page.goto('/products');
  await page.getByLabel('Category').selectOption('Hoodies');
  await expect(names(page)).toHaveCount(5);
  await page.getByLabel('Size in stock').selectOption('M');
  await page.getByLabel('Sort by').selectOption('name');
  await expect(page).toHaveURL('/products?category=Hoodies&size=M&sort=name');
  await expect(names(page)).toHaveCount(4);
  const shown = await names(page).allTextContents();

  await page.reload();
  await expect(names(page)).toHaveText(shown.toSorted());
  await expect(page.getByLabel('Category')).toHaveValue('Hoodies');
  for (let step = 0; step < 3; step++) await page.goBack({ waitUntil: 'commit' });
  await expect(page.getByText('24 products')).toBeVisible();
  await expect(page.getByLabel('Category')).toHaveValue('');
});

test('nothing found says so, and the search can be cleared', async ({ page }) => {
  await page.goto('/products?category=Nothing');
  await expect(page.getByRole('main')).toContainText(
    'No products foundTry adjusting your filters or check back later.',
  );
  await page.goto('/products?search=zzz');
  await expect(page.getByRole('main')).toContainText(
    'No results for "zzz"Try different keywords or browse all products.',
  );
  await button(page, 'Clear Search').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('SHOP ALL');
  await page.getByLabel('Search the catalog').fill('beanie');
  await expect(names(page)).toHaveText(['Merino Beanie']);
  await button(page, 'Clear').click();
  await expect(names(page)).toHaveCount(24);
});

test('Load More keeps the order by price paid, and Back to Products and a reload keep the place', async ({
  page,
  shop,
}) => {
  const [model] = await (await page.request.get('/catalogue.json')).json();
  const json = Array.from({ length: 60 }, (_, index) => {
    const paid = 950 + ((index * 37) % 60) * 200;
    return {
      ...model,
      id: 100 + index,
      ...(index % 3 ? { price: paid, salePrice: null } : { price: 99_900, salePrice: paid }),
    };
  });
  await page.route('**/catalogue.json', (route) => route.fulfill({ json }));
  // Or the shop would say that these are not sold. A page that comes back from the browser's cache can slip past a route.
  await setFaults(shop, { storageFailRate: 1 });
  const prices = page.locator('.card .price > span');
  const ascending = Array.from({ length: 60 }, (_, index) => `$${(9.5 + index * 2).toFixed(2)}`);

  await page.goto('/products?sort=price-high');
  await expect(prices).toHaveText(ascending.toReversed().slice(0, 24));
  await page.getByLabel('Sort by').selectOption('price-low');
  // By keyboard: in the frame after a jump down the page, cards trade their estimated heights for real ones,
  // which can move the button between a click's mouse down and mouse up.
  await button(page, 'Load More Products').press('Enter');
  await expect(prices).toHaveText(ascending.slice(0, 48));
  await expect(page.locator('.card__link').nth(24)).toBeFocused();

  const card = page.locator('.card').nth(40);
  await card.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await card.locator('.card__link').hover();
  const { y } = await card.boundingBox();
  const drift = async () => Math.abs((await card.boundingBox()).y - y);
  await card.locator('.card__link').click();
  await page.waitForURL('**/product/*');
  // Until the page's script has run, this is a plain link to the top of the catalogue.
  const back = page.getByRole('link', { name: 'Back to Products' });
  await expect(back).toHaveAttribute('href', /sort=price-low/);
  await back.click();
  await expect.poll(drift).toBeLessThan(2);
  await page.reload();
  await expect.poll(drift).toBeLessThan(2);
  await button(page, 'Load More Products').click();
  await expect(prices).toHaveText(ascending);
  await expect(button(page, 'Load More Products')).toHaveCount(0);
});

test('a size that is picked before its card has been brought up to date stays picked', async ({ page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto('/products', { waitUntil: 'networkidle' });
  const card = page.locator('.card', { hasText: 'Heavyweight Hoodie' });
  await card.getByLabel('Size').selectOption('XL');
  await page.clock.resume();
  await expect(card).toContainText('Only 3 left');
});

test('a card offers sizes in wearing order with stock hints, and says what became of an add', async ({
  page,
  shop,
}) => {
  await page.goto('/products');
  const card = page.locator('.card', { hasText: 'Heavyweight Hoodie' });
  await expect(card.locator('option')).toHaveText(['XS', 'S', 'M', 'L', 'XL', 'XXL']);
  await card.getByLabel('Size').selectOption('XL');
  await expect(card).toContainText('Only 3 left');
  await card.getByRole('radio', { name: 'Bone' }).check();
  await expect(button(card, 'Out of Stock')).toBeDisabled();

  await card.getByLabel('Size').selectOption('XS');
  await setStock(shop, SAMPLE.hoodie, 'Bone', { XS: 0 });
  const release = await stall(page, '**/api/cart');
  await button(card, 'Add to Bag').click();
  await expect(button(card, 'Adding...')).toBeDisabled();
  release();
  await expect(toast(page)).toHaveText(
    'Unable to add to bag Heavyweight Hoodie (Bone / XS) is out of stock.',
  );

  await card.getByLabel('Size').selectOption('S');
  await breakRoute(page, '**/api/cart', 'POST');
  await button(card, 'Add to Bag').click();
  await expect(toast(page)).toHaveText('Error Failed to add item to bag. Please try again.');
});

test('search understands words, fetches its library only then, and says what is sold out', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('word-search') && fetched.push(request));
  await page.goto('/products?category=Hoodies');
  await expect(names(page)).toHaveCount(5);
  await button(page, 'Search').first().click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('searchbox')).toBeFocused();
  expect(fetched).toEqual([]);

  const firsts = {
    tees: /Tee/,
    beanies: /Beanie/,
    'black hoodie': /Hoodie/,
    'canvas jacket': /Jacket|Coat/,
    'full zip': /Zip/,
    't shirt': /T-Shirts/,
    hodie: /Hoodie/,
  };
  for (const [text, name] of Object.entries(firsts)) {
    await dialog.getByRole('searchbox').fill(text);
    await expect(dialog.getByRole('listitem').first(), text).toContainText(name);
  }
  await dialog.getByRole('searchbox').fill('varsity');
  await expect(dialog.getByRole('listitem')).toContainText(['Sold out']);
  expect(fetched).toHaveLength(1);
});

test("on a phone, a card's size menu is wide enough for a size's whole name", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto('/products');
  const menu = page.locator('.card', { hasText: 'Heavyweight Hoodie' }).getByLabel('Size');
  const [shown, needed] = await menu.evaluate((select) => {
    select.selectedOptions[0].textContent = 'Medium';
    const width = select.offsetWidth;
    Object.assign(select.style, { maxWidth: 'none', width: 'max-content', position: 'absolute' });
    return [width, select.offsetWidth];
  });
  expect(shown).toBeGreaterThanOrEqual(needed);
});
