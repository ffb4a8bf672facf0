import { changeSettings } from '../../tools/sandbox/scratch.ts';
import { buildShop } from '../support/running-shop.ts';

/** What a shop does without until its owner turns it on. */
export const OPTIONS = {
  salesTax: true,
  giftCards: { amounts: ['25', '50', '100'] },
  pixels: { meta: '1234567890', tiktok: 'C1234567890ABC', googleAnalytics: 'G-AB12CD34' },
  webhook: { url: 'https://hooks.example.com/shop', secret: `whsec_${'c2VjcmV0'.repeat(4)}` },
};

/** Playwright's global set-up: two builds for all workers, which find them by these variables. */
export default async function buildOnce() {
  const [plain, withOptions] = await Promise.all([
    buildShop(),
    buildShop((folder) => changeSettings(folder, OPTIONS)),
  ]);
  process.env.PLAIN_BUILD = plain.build;
  process.env.BUILD_WITH_OPTIONS = withOptions.build;
  return () => [plain, withOptions].forEach(({ remove }) => remove());
}
