import sharp from 'sharp';
import { expect, test } from 'vitest';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { editProduct, NEW_PRODUCT, openProduct, photo } from '../../support/staff-edits.ts';
import { ZOE } from '../../support/customer.ts';
import { openTestShop } from '../../support/test-shop.ts';

// The test shop's clock starts at 11:00 on March 2, 2026, in Denver.
const product = (t, id) => t.shopper().get(`/api/products/${id}`);

test('an edit overrides only the fields that differ from the file, and reverting lets the file speak again', async () => {
  const t = await openTestShop();
  await editProduct(t, IDS.cap, { price: '45.00' });
  t.products = fixtureProducts({ cap: { name: 'Wool Cap', price: '55.00' } });
  expect(await product(t, IDS.cap)).toMatchObject({ name: 'Wool Cap', price: '45.00' });
  await editProduct(t, IDS.cap, { price: '55.00' });
  t.products = fixtureProducts({ cap: { price: '60.00' } });
  expect((await product(t, IDS.cap)).price).toBe('60.00');
});

test("of two staff editing one product the second gets a conflict, and the file's own rules apply", async () => {
  const t = await openTestShop();
  const [first, second] = [await openProduct(t.staff(), IDS.cap), await openProduct(t.staff(), IDS.cap)];
  expect((await first({ salePrice: '99.00' })).body.fields).toEqual({
    'product.salePrice': 'must be above 0 and below the price',
  });
  expect((await first({ variants: [{ sku: 'TEE', stock: 1 }] })).status).toBe(400);
  await first({ name: 'First' });
  expect((await second({ name: 'Second' })).body.code).toBe('product_changed');
  expect((await product(t, IDS.cap)).name).toBe('First');
});

test('a price that staff change while checkout is open is never charged unseen, and hiding takes effect at once', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const shown = await shopper.reachPayment(IDS.coat);
  await editProduct(t, IDS.coat, { price: '150.00' });
  expect((await shopper.pressPay(shown, { ...ZOE, seenTotal: shown.totals.total })).status).toBe(409);
  expect((await t.state()).payments).toMatchObject([{ amount: shown.totals.total }]);
  expect((await shopper.checkOut()).body).toMatchObject({
    totals: { total: 15000 },
    items: [{ previousPrice: 12995 }],
  });
  await editProduct(t, IDS.coat, { hidden: true });
  expect(await shopper.get('/api/bag')).toMatchObject({ items: [], withdrawn: [{ name: 'Coat' }] });
});

test('a new product, sent twice, is one product, listed once its page is published', async () => {
  const t = await openTestShop();
  const create = () => t.staff().post('/api/admin/products', { product: NEW_PRODUCT });
  const [{ id }, again] = [(await create()).body.entry, (await create()).body.entry];
  expect(again.id).toBe(id);
  const listed = async () => (await t.shopper().get('/api/products')).map((each) => each.id);
  expect(await listed()).not.toContain(id);
  t.site = () => Response.json({ changes: 2, builtAt: 0, productIds: [id] });
  expect(await listed()).toContain(id);
  await t.shopper().buy(id);
  expect(await t.count('SCARF')).toEqual({ shelf: 3, held: 0 });
});

test('a photo is stored without its metadata, and anything else is refused', async () => {
  const t = await openTestShop();
  const upload = (jpeg) => t.staff().post('/api/admin/photos', { jpeg });
  const whole = await photo();
  for (const other of [btoa('<svg onload="alert(1)"/>'), whole.slice(0, 200), ''])
    expect((await upload(other)).status).toBe(400);

  const { src } = (await upload(whole)).body;
  const served = await t.send(new Request(`http://shop.test/api/photos/${src.slice(7)}.400.webp`));
  const metadata = await sharp(await served.arrayBuffer()).metadata();
  expect([metadata.width, metadata.exif]).toEqual([8, undefined]);
});

test('a drop is refused until its second, keeps to its limit, and tells those who asked', async () => {
  const t = await openTestShop();
  const early = t.shopper();
  await early.add(IDS.cap);
  await editProduct(t, IDS.cap, { releaseAt: '2026-03-02T12:00', limitPerOrder: 2 });
  await early.post(`/api/products/${IDS.cap}/waitlist`, { email: 'fan@example.com' });
  t.now = Date.parse('2026-03-02T18:59:59.999Z');
  await t.runHousekeeping();
  expect((await t.shopper().add(IDS.cap)).body.message).toMatch(/^Cap drops on Mar 2, 2026, 12:00/);
  expect((await early.checkOut()).body.code).toBe('not_released');
  expect(await t.subjectsTo('fan@example.com')).toEqual(['Cap opens Monday, March 2 at 12']);
  await early.post(`/api/products/${IDS.cap}/waitlist`, { email: 'late@example.com' });

  t.now += 1;
  expect((await early.add(IDS.cap, { quantity: 2 })).body.message).toBe('Cap is limited to 2 per order.');
  await early.buy(IDS.cap);
  await t.runHousekeeping();
  expect(await t.mailTo('fan@example.com')).toHaveLength(1);
  expect(await t.mailTo('late@example.com')).toMatchObject([
    { subject: expect.stringContaining('Cap has dropped') },
  ]);
});

test('a sale starts and ends by the clock, in the API, the bag and the feed', async () => {
  const t = await openTestShop();
  const images = [{ src: 'https://example.com/cap.jpg' }];
  await editProduct(t, IDS.cap, {
    images,
    salePrice: '30.00',
    saleStartsAt: '2026-03-02T12:00',
    saleEndsAt: '2026-03-02T13:00',
  });
  const shopper = t.shopper();
  await shopper.add(IDS.cap);
  for (const [salePrice, unitPrice] of [
    [null, 4999],
    ['30.00', 3000],
    [null, 4999],
  ]) {
    expect((await product(t, IDS.cap)).salePrice).toBe(salePrice);
    expect((await shopper.get('/api/bag')).items).toMatchObject([{ unitPrice }]);
    expect((await shopper.get('/api/feed.xml')).includes('30.00 USD')).toBe(salePrice !== null);
    t.wait(60);
  }
});

test('a release time set while a checkout is open stops that checkout', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.cap);
  await editProduct(t, IDS.cap, { releaseAt: '2026-03-03T12:00' });
  expect([(await shopper.pressPay(checkout)).body.code, (await shopper.checkOut()).body.code]).toEqual([
    'not_released',
    'not_released',
  ]);
});

test('a renamed colour can still be bought from the old page, and a repeated save stocks a new size once', async () => {
  const t = await openTestShop();
  const save = await openProduct(t.staff(), IDS.hoodie);
  const variants = [
    { sku: 'H-BLK-L', size: 'L', color: 'Onyx', stock: 0 },
    { sku: 'H-BLK-XL', size: 'XL', color: 'Onyx', stock: 7 },
  ];
  expect([(await save({ variants })).status, (await save({ variants })).status]).toEqual([200, 200]);
  expect(await t.count('H-BLK-XL')).toEqual({ shelf: 7, held: 0 });
  const { body } = await t.shopper().add(IDS.hoodie, { sku: 'H-BLK-L', size: 'L', color: 'Black' });
  expect(body.items).toMatchObject([{ color: 'Onyx', available: 5 }]);
});
