import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { scratchProject } from '../../tools/sandbox/scratch.ts';
import { startShop } from '../support/running-shop.ts';
import { expect, SAMPLE, test as base } from './fixtures.ts';

const THEME =
  ':root { color-scheme: light; --ground: #fafafa; --text: #102030; --stone: #c0e0ff; --headline-weight: 500 }';
/** It has few pictures, and each must be padded anew. */
const RELEASE_1_CONTENT = 'tests/releases/1/content';
const LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><path d="M0 0h4L2 1z"/></svg>';
const FONT = 'node_modules/@fontsource-variable/archivo/files/archivo-latin-wght-normal.woff2';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async shop({}, use) {
    const { folder, remove } = scratchProject(RELEASE_1_CONTENT);
    const content = join(folder, 'content');
    writeFileSync(join(content, 'theme.css'), THEME);
    mkdirSync(join(content, 'fonts'));
    cpSync(FONT, join(content, 'fonts/own.woff2'));
    const wide = sharp({ create: { width: 80, height: 20, channels: 3, background: '#000' } });
    await wide.toFile(join(content, 'images/everyday-tee-black-front.jpg'));

    writeFileSync(join(content, 'logo.svg'), LOGO);
    const brand = {
      logo: 'logo.svg',
      favicon: 'logo.svg',
      socialPicture: 'images/six-panel-cap-black-front.jpg',
    };
    const settings = join(content, 'shop.json');
    writeFileSync(settings, JSON.stringify({ ...JSON.parse(readFileSync(settings, 'utf8')), ...brand }));

    const shop = await startShop(folder);
    await use(shop);
    await shop.stop();
    remove();
  },
});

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
  expect(await bytesAt('link[as=font]', 'href')).toEqual(readFileSync(FONT));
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
