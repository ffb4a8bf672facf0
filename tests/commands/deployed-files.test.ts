import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { escapeMarkup } from '../../src/domain/markup.ts';
import { scratchProject } from '../../tools/sandbox/scratch.ts';
import { startShop } from '../support/running-shop.ts';

const SECRETS = {
  ADMIN_PASSWORD: 'PlantedSecret',
  STRIPE_SECRET_KEY: 'sk_test_PlantedSecret',
  STRIPE_WEBHOOK_SECRET: 'whsec_PlantedSecret',
  SMTP_URL: 'smtp://user:PlantedSecret@127.0.0.1:1',
};

let project, shop;
beforeAll(async () => {
  project = scratchProject('content');
  shop = await startShop(project.folder, { ...SECRETS, STRIPE_API_URL: 'http://127.0.0.1:1' });
}, 120_000);
afterAll(async () => {
  await shop?.stop();
  project.remove();
});

function built(pattern) {
  const files = globSync(join(project.folder, '.data/builds/*', pattern));
  expect(files).not.toEqual([]);
  return files.map((file) => ({ file, text: readFileSync(file, 'utf8') }));
}

test.each(['site/**/*.{html,js,css,json,xml,txt,svg,map}', 'functions/*'])(
  'no secret and nothing of the sandbox is built into %s',
  (pattern) => {
    const forbidden =
      /PlantedSecret|__sandbox|_test_sandbox|whsec_sandbox|tools\/sandbox|BlobsServer|smtp-server/;
    const found = built(pattern).filter(({ text }) => forbidden.test(text));
    expect(found.map(({ file, text }) => `${file}: ${forbidden.exec(text)}`)).toEqual([]);
  },
);

test("the shop's own content/ builds, whatever it holds", async () => {
  const { name } = JSON.parse(readFileSync(join(project.folder, 'content/shop.json'), 'utf8'));
  const feed = await shop.shopper().get('/api/feed.xml');
  expect(feed).toContain(`<title>${escapeMarkup(name.trim())}</title>`);
});
