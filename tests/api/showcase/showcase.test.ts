import { expect, test } from 'vitest';
import { settings } from '../../../src/catalogue/settings.ts';
import { blankCollection, bySlug, collectionPages } from '../../../src/domain/showcase/collections.ts';
import { BLANK_HERO } from '../../../src/domain/showcase/showcase.ts';
import { takeSnapshot } from '../../../tools/snapshot/take.ts';
import { ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { BUSINESS, TEN_SHOES } from '../../support/sent-quote.ts';
import { openTestShop, ORIGIN } from '../../support/test-shop.ts';

const DROP = { ...blankCollection('drop-12'), title: 'Drop 12', products: ['cap', 'hoodie'] };
const save = (t, body) => t.staff().call('PUT', '/api/admin/showcase', body);

function putInFile(t, collections) {
  const files = t.content.read();
  t.content = { ...t.content, read: () => ({ ...files, collections: bySlug(collections) }) };
}
const read = (t) => t.staff().get('/api/admin/showcase');

test("staff's changes lie over the file field by field, and reach the next build", async () => {
  const t = await openTestShop();
  putInFile(t, [DROP]);
  await save(t, { collection: { was: DROP, value: { ...DROP, title: 'The Twelfth' } } });
  putInFile(t, [{ ...DROP, products: ['tee'] }]);
  expect((await read(t)).collections).toEqual([{ ...DROP, title: 'The Twelfth', products: ['tee'] }]);
  expect(await takeSnapshot(t.shop().store)).toMatchObject({
    changes: 1,
    patch: { collections: { 'drop-12': { title: 'The Twelfth' } } },
  });
});

test('two tabs may change different fields, but not the same one, and a repeat is harmless', async () => {
  const t = await openTestShop();
  const was = BLANK_HERO;
  const change = async (fields) => (await save(t, { hero: { was, value: { ...was, ...fields } } })).status;
  const outcomes = [];
  for (const fields of [{ headline: 'A' }, { headline: 'A' }, { button: 'Go' }, { headline: 'B' }])
    outcomes.push(await change(fields));
  expect(outcomes).toEqual([200, 200, 200, 409]);
  expect((await read(t)).hero).toEqual({ ...was, headline: 'A', button: 'Go' });
});

test("a new collection cannot take another's address", async () => {
  const t = await openTestShop();
  for (let press = 0; press < 2; press++)
    expect((await save(t, { collection: { value: DROP } })).status).toBe(200);
  const { body } = await save(t, { collection: { value: { ...DROP, title: 'Another' } } });
  expect(body.fields).toEqual({ 'collection.value.slug': 'belongs to another collection' });
});

test.each([
  ['hero', 'href', 'javascript:alert(1)'],
  ['hero', 'href', '//evil.example'],
  ['announcement', 'href', '/\\evil.example'],
  ['hero', 'picture', '../../secret'],
  ['collection', 'slug', 'all'],
  ['collection', 'slug', '../admin'],
])('the %s refuses the %s %s', async (part, field, text) => {
  const value = { ...(part === 'collection' && DROP), [field]: text };
  const { body } = await save(await openTestShop(), { [part]: { value } });
  expect(Object.keys(body.fields)).toEqual([`${part}.value.${field}`]);
});

test("a collection with a category's address leads that page, and a product can be in several", () => {
  const products = ['a', 'b', 'c'].map((handle) => ({
    handle,
    category: handle === 'c' ? 'Hats & Caps' : 'Tees',
  }));
  const collections = [
    { ...blankCollection('tees'), products: ['b'] },
    { ...DROP, products: ['c', 'gone', 'a'] },
    { ...blankCollection('draft'), hidden: true },
  ];
  const pages = collectionPages(collections, products).map((page) => [
    page.slug,
    page.products.map(({ handle }) => handle).join(''),
  ]);
  expect(pages).toEqual([
    ['tees', 'ba'],
    ['drop-12', 'ca'],
    ['hats-caps', 'c'],
  ]);
});

test('a shop without wholesale takes no quote request', async () => {
  const t = await openTestShop({ settings: { ...settings, bulk: undefined } });
  expect(
    (await t.shopper().post('/api/bulk-quote', { businessInfo: BUSINESS, items: TEN_SHOES })).status,
  ).toBe(404);
});

test('mail shows the logo and the pictures, and no phone number where there is none', async () => {
  const products = fixtureProducts().map((product) => ({
    ...product,
    pictures: [{ source: '/pictures/cap.1', color: null, view: null }],
  }));
  const contact = { ...settings.contact, phone: undefined };
  const t = await openTestShop({ products, settings: { ...settings, logo: 'logo.svg', contact } });
  await t.shopper().buy(IDS.cap);
  const [{ html, text }] = await t.mailTo(ZOE.email);
  expect([...html.matchAll(/<img\s+src="(.*?)"/g)].map(([, src]) => src)).toEqual([
    `${ORIGIN}/brand/plate.png`,
    `${ORIGIN}/pictures/cap.1.160.jpg`,
  ]);
  expect(text).toContain(`${contact.email} · ${contact.location}`);
});

test('Changes brings a deleted collection back', async () => {
  const t = await openTestShop();
  await save(t, { collection: { value: DROP } });
  await save(t, { deleteCollection: DROP.slug });
  await t.staff().call('PUT', '/api/admin/settings', { goBackTo: 1 });
  expect((await read(t)).collections).toEqual([DROP]);
});

test.each([[[]], [[DROP]]])(
  'a collection can be deleted, and its address used again (in the file: %j)',
  async (collections) => {
    const t = await openTestShop();
    putInFile(t, collections);
    await save(t, { collection: { value: DROP } });
    for (let press = 0; press < 2; press++)
      expect((await save(t, { deleteCollection: DROP.slug })).status).toBe(200);
    expect((await read(t)).collections).toEqual([]);
    const again = { ...blankCollection(DROP.slug), title: 'Again' };
    await save(t, { collection: { value: again } });
    expect((await read(t)).collections).toEqual([again]);
  },
);
