import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, SAMPLE, test } from './fixtures.ts';
import { OWN_FONT } from './shared-build.ts';

test.use({ hasOptions: true });

test("colours, a logo and a typeface in content/ reach the pages, the icon and the pictures' padding", async ({
  page,
}) => {
  await page.goto(`/product/${SAMPLE.tee}`);
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(16, 32, 48)');
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('font-weight', '500');
  await expect(page.locator('meta[name=theme-color]')).toHaveAttribute('content', '#fafafa');
  expect(await (await page.request.get('/favicon.svg')).text()).toMatch(/#fafafa.*#102030/s);

  const bytesAt = async (selector, attribute) =>
    (await page.request.get(await page.locator(selector).first().getAttribute(attribute))).body();
  expect(await bytesAt('link[as=font]', 'href')).toEqual(readFileSync(OWN_FONT));
  const [red, green, blue] = await sharp(await bytesAt('.gallery img', 'src'))
    .raw()
    .toBuffer();
  expect([red, green, blue].map((channel) => Math.round(channel / 32))).toEqual([6, 7, 8]);

  await expect(page.getByRole('banner').getByRole('img', { name: 'Plain Sight' })).toHaveJSProperty(
    'naturalWidth',
    432,
  );
  expect(await sharp(await bytesAt('link[rel~=icon]', 'href')).metadata()).toMatchObject({
    width: 192,
    height: 192,
  });

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await page.goto('/');
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute('content', /\/brand\/social\.jpg$/);
});
