import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/domain/dates.ts';
import { samplePath, SAMPLES_DIR } from '../../tools/catalogue/samples.ts';
import { serve } from '../../tools/sandbox/loopback.ts';
import { scratchProject } from '../../tools/sandbox/scratch.ts';
import { runScript } from '../support/command.ts';
import { startShop } from '../support/running-shop.ts';

const APPAREL = samplePath('shopify-apparel.csv');

function project() {
  const { folder, remove } = scratchProject();
  onTestFinished(remove);
  return folder;
}

async function running(folder, env, ...flags) {
  const shop = await startShop(folder, env, ...flags);
  onTestFinished(() => shop.stop());
  return shop;
}

test('sample trade is refused beside real services', async () => {
  await expect(startShop(project(), { SMTP_URL: 'smtp://127.0.0.1:1' }, '--sample-trade')).rejects.toThrow(
    'for the stand-ins alone',
  );
});

// One story, because each start is a build.
test('a shop starts with marked sample trade, keeps orders, stock and mail over a restart, and cannot be deployed', async () => {
  // Below the ports that the system hands out, so that no other test takes it between the two starts.
  const [folder, PORT] = [project(), 20_000 + (process.pid % 10_000)];
  const first = await running(folder, { PORT }, '--sample-trade=12');
  expect(first.output()).toMatch(new RegExp(`localhost:${PORT}.*staff-only.*4242 4242`, 's'));
  const { rows } = await first.staff.get('/api/admin/orders');
  expect(rows).toHaveLength(12);
  for (const row of rows)
    expect(row).toMatchObject({ test: true, name: expect.stringMatching(/^Sample Shopper/) });
  expect(Date.now() - Date.parse(rows.at(-1).day)).toBeGreaterThan(14 * DAY);
  expect((await first.staff.get('/api/admin/reviews')).total).toBe(0);

  const shopper = first.shopper();
  const [{ available }] = (await shopper.get('/api/products/21')).variants;
  const { number } = await shopper.buy(21, { quantity: available - 2 });
  await first.stop('SIGTERM');
  await expect(fetch(first.url)).rejects.toThrow();

  const second = await running(folder, { PORT });
  expect(await shopper.get('/api/orders')).toMatchObject([{ number }]);
  expect((await second.state()).mail.filter(({ subject }) => subject.includes(number))).toHaveLength(2);
  expect(await shopper.get('/product/21')).toContain('Only 2 left');

  const run = (name, ...args) => runScript(`tools/data/${name}-cli.ts`, args, { cwd: folder });
  await run('backup', 'local.backup');
  expect(await run('restore', 'local.backup', '--deployed')).toEqual({
    code: 1,
    output: expect.stringContaining('holds sample trade'),
  });
});

test('a busy port gets a clear message', async () => {
  const other = await serve(() => new Response());
  onTestFinished(other.close);
  await expect(startShop(project(), { PORT: other.port })).rejects.toThrow(
    `Port ${other.port} is already in use`,
  );
});

test('a faulty catalogue stops the build, naming the product and the field', async () => {
  const folder = project();
  const file = join(folder, 'content/products.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"98.00"', '"ninety"'));
  await expect(startShop(folder)).rejects.toThrow('Heavyweight Hoodie, price: must be an amount in dollars');
});

test.skipIf(!SAMPLES_DIR)(
  'a shop imported from Shopify sells at its own prices and counts by colour',
  async () => {
    const folder = project();
    expect(
      spawnSync('npm', ['run', 'catalogue', '--', 'import', APPAREL, '--replace'], { cwd: folder }).status,
    ).toBe(0);
    const shop = await running(folder);
    const shopper = shop.shopper();
    const products = await shopper.get('/api/products');
    expect(products).toHaveLength(24);

    const { id } = products.find(({ handle }) => handle === 'foraker-canvas-coat');
    expect((await shopper.add(id, { size: 'XL', color: 'Navy' })).status).toBe(409);
    await shopper.add(id, { size: 'XL', color: 'Harvest', quantity: 2 });
    await shopper.pay((await shopper.post('/api/create-payment-intent', { amount: 1 })).body);
    expect((await shop.state()).payments).toMatchObject([{ status: 'succeeded', amount: 37600 }]);
    expect((await shopper.get(`/api/products/${id}`)).variants).toContainEqual(
      expect.objectContaining({ size: 'XL', color: 'Harvest', available: 4 }),
    );
  },
);
