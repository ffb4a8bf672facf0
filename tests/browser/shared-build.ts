import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { changeSettings } from '../../tools/sandbox/scratch.ts';
import { buildShop } from '../support/running-shop.ts';

/** What a shop does without until its owner turns it on. */
export const OPTIONS = {
  salesTax: true,
  giftCards: { amounts: ['25', '50', '100'] },
  pixels: { meta: '1234567890', tiktok: 'C1234567890ABC', googleAnalytics: 'G-AB12CD34' },
  webhook: { url: 'https://hooks.example.com/shop', secret: `whsec_${'c2VjcmV0'.repeat(4)}` },
};

export const OWN_FONT = 'node_modules/@fontsource-variable/archivo/files/archivo-latin-wght-normal.woff2';
const LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><path d="M0 0h4L2 1z"/></svg>';
const LIGHT_THEME = `:root {
  color-scheme: light; --headline-weight: 500;
  --ground: #fafafa; --raised: #fff; --rule: #ddd; --edge: #767676; --text: #102030; --muted: #555; --stone: #c0e0ff;
  --green: #14602a; --amber: #7a4b00; --red: #a3180a;
}`;

/** Also gives the shop colours, a typeface and a logo of its own, and a picture that needs padding. */
async function turnOnOptions(folder) {
  const content = join(folder, 'content');
  writeFileSync(join(content, 'theme.css'), LIGHT_THEME);
  writeFileSync(join(content, 'logo.svg'), LOGO);
  cpSync(OWN_FONT, join(content, 'fonts/own.woff2'));
  const wide = sharp({ create: { width: 80, height: 20, channels: 3, background: '#000' } });
  await wide.toFile(join(content, 'images/everyday-tee-black-front.jpg'));
  const socialPicture = 'images/six-panel-cap-black-front.jpg';
  changeSettings(folder, { ...OPTIONS, logo: 'logo.svg', favicon: 'logo.svg', socialPicture });
}

/** Playwright's global set-up: two builds for all workers, which find them by these variables. */
export default async function buildOnce() {
  const [plain, withOptions] = await Promise.all([buildShop(), buildShop(turnOnOptions)]);
  process.env.PLAIN_BUILD = plain.build;
  process.env.BUILD_WITH_OPTIONS = withOptions.build;
  return () => [plain, withOptions].forEach(({ remove }) => remove());
}
