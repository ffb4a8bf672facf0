import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { content } from '../../../src/catalogue/content-folder.ts';
import { renderMarkdown } from '../../../src/domain/content/markdown.ts';
import { takeSnapshot } from '../../../tools/snapshot/take.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const read = (t) => t.staff().get('/api/admin/settings');
const put = (t, body) => t.staff().call('PUT', '/api/admin/settings', body);

/** Saves the settings as a script would: it reads them, changes them, and sends them back. */
async function change(t, edit) {
  const { settings, revision } = await read(t);
  edit(settings);
  return put(t, { settings, revision });
}

/** What the next build would bundle with the functions. */
async function publish(t) {
  t.content = { ...t.content, publishedPatch: (await takeSnapshot(t.shop().store)).patch };
}

test('only what differs from content/ is stored, and a save says who changed what', async () => {
  const t = await openTestShop();
  const { body } = await change(t, (settings) => {
    settings.returns.days = 45;
    settings.social.youtube = 'https://youtube.example/@us';
    delete settings.contact.phone;
  });
  expect((await takeSnapshot(t.shop().store)).patch).toEqual({
    settings: {
      returns: { days: 45 },
      social: { youtube: 'https://youtube.example/@us' },
      contact: { phone: null },
    },
  });
  expect(body.waiting).toEqual([
    'Contact, phone removed',
    'Social link, youtube: https://youtube.example/@us',
    'Returns, days: 30 → 45',
  ]);
  expect(body.history).toEqual([
    { revision: 1, at: t.now, by: expect.any(String), text: body.waiting.join('; ') },
  ]);
  await publish(t);
  expect((await read(t)).waiting).toEqual([]);
});

test.each([
  ['settings.shipping.flatRate', (s) => (s.shipping.flatRate = 'six')],
  ['settings.shipping.rates[2].countries[0]', (s) => (s.shipping.rates[2].countries = ['UK'])],
  ['settings.shipping.handlingDays.min', (s) => (s.shipping.handlingDays.min = 9)],
  ['settings.social.x', (s) => (s.social.x = 'javascript:alert(1)')],
  ['settings.tagline', (s) => (s.tagline = 'x'.repeat(5000))],
  ['settings.shipping.rates[1].days', (s) => (s.shipping.rates[1].days = 2 ** 40)],
  ['settings.name', (s) => delete s.name],
  ['settings.timeZone', (s) => (s.timeZone = 'Mars/Base')],
  ['settings.logo', (s) => (s.logo = '../.env')],
  ['settings.hero.picture', (s) => (s.hero = { picture: 'missing.jpg' })],
  ['settings.home[0].pictures[0]', (s) => (s.home = [{ kind: 'lookbook', pictures: ['missing.jpg'] }])],
  [
    'settings.look.colors.text',
    (s) => (s.look = { colors: { ground: '#ffffff', text: '#aaaaaa', stone: '#eeeeee' } }),
  ],
  [
    'settings.look.colors.stone',
    (s) => (s.look = { colors: { ground: '#ffffff', text: '#000000', stone: 'red}' } }),
  ],
  ['settings', (s) => (s.colour = 'red')],
])('a value that would fail the build is refused at %s', async (field, edit) => {
  const t = await openTestShop();
  const { status, body } = await change(t, edit);
  expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  expect((await read(t)).revision).toBe(0);
});

test('two forms may save different fields, but not the same one', async () => {
  const t = await openTestShop();
  const { settings } = await read(t);
  const save = async (fields) =>
    (await put(t, { settings: { ...settings, ...fields }, was: { settings } })).status;
  const statuses = [];
  for (const fields of [{ name: 'A' }, { name: 'A' }, { tagline: 'B' }, { name: 'C' }])
    statuses.push(await save(fields));
  expect(statuses).toEqual([200, 200, 200, 409]);
  expect(await read(t)).toMatchObject({ revision: 2, settings: { name: 'A', tagline: 'B' } });
});

test('waiting changes can be discarded, and any version brought back, even the discarded one', async () => {
  const t = await openTestShop();
  const original = await read(t);
  await change(t, (settings) => (settings.name = 'Low Tide'));
  await publish(t);
  await change(t, (settings) => delete settings.bulk);
  await put(t, { pages: { faq: null, story: { title: 'Story' } } });

  const discarded = (await put(t, { goBackTo: 'published', revision: 3 })).body;
  expect(discarded).toMatchObject({ waiting: [], settings: { ...original.settings, name: 'Low Tide' } });
  expect(discarded.pages).toEqual(original.pages);

  const { body } = await put(t, { goBackTo: 3 });
  expect(body.waiting).toEqual(['Wholesale removed', 'Page “FAQ” deleted', 'Page “Story” added']);
  expect((await put(t, { goBackTo: 0 })).body.settings).toEqual(original.settings);
  expect((await takeSnapshot(t.shop().store)).patch).toEqual({});
  expect((await put(t, { goBackTo: 99 })).status).toBe(409);
});

describe('a page', () => {
  test.each([
    ['page.address', 'checkout', {}],
    ['page.address', 'products/sale', {}],
    ['page.address', '../secret', {}],
    ['page.address', 'Big Sale', {}],
    ['page.address', 'a//b', {}],
    ['page.title', 'sale', { title: ' ' }],
    ['page.body', 'sale', { body: 'Only {{price}}' }],
    ['page.body', 'sale', { body: '![](../../.env)' }],
    ['page.body', 'sale', { body: 'x'.repeat(60_001) }],
    ['page.hidden', 'privacy-policy', { hidden: true }],
  ])('is refused at %s: %s', async (field, slug, page) => {
    const { body } = await put(await openTestShop(), { pages: { [slug]: { title: 'Sale', ...page } } });
    expect(Object.keys(body.fields)).toEqual([field]);
  });

  test("cannot take another's address, or be deleted while the shop links to it", async () => {
    const t = await openTestShop();
    const { body } = await put(t, { pages: { faq: { title: 'Mine' } }, was: { pages: { faq: null } } });
    expect(body.fields).toEqual({ 'page.address': 'belongs to another page' });
    expect((await put(t, { pages: { about: null } })).status).toBe(400);
  });

  test('never allows HTML once staff have written in it, whatever they send', async () => {
    const t = await openTestShop();
    const { faq } = (await read(t)).pages;
    const htmlAfter = async (page) => (await put(t, { pages: { faq: page } })).body.pages.faq.html;
    expect(await htmlAfter({ ...faq, menu: true })).toBeUndefined();
    expect(await htmlAfter({ ...faq, body: '<b>', html: true })).toBe(false);
    expect(await htmlAfter({ ...faq, body: '<b>', html: true })).toBe(false);
  });

  test.each([
    '<script>alert(1)</script>',
    '<img src=x onerror=alert(1)>',
    '[a](javascript:alert(1))',
    '[a](JaVaScRiPt&colon;alert(1))',
    '[a](<java\tscript:alert(1)>)',
    '[a](data:text/html,x)',
    '<javascript:alert(1)>',
    '[a]\n\n[a]: vbscript:x',
    '![" onerror="alert(1)](/x)',
    '[a](/ "\\" onclick=\\"x")',
  ])('keeps %j as text', (markdown) => {
    const tags = renderMarkdown(markdown, (src) => ({ src })).match(/<[^>]*>/g);
    const harmless = /^<\/?(p|a|img)( (alt|title|loading)="[^"]*"| (src|href)="(?![^"]*(:|&colon))[^"]*")*>$/;
    expect(tags.filter((tag) => !harmless.test(tag))).toEqual([]);
  });

  test.each([
    ['{{tagline}}', false],
    ['java{{tagline}}/x', false],
    ['%7B%7Btagline%7D%7D', false],
    ['<%7\u0001B%7\u0001Btagline%7D%7D>', false],
    ['mailto:{{contact.email}}', true],
    ['/products?search={{name}}', true],
  ])('links to %j only if no placeholder can choose the scheme', (address, isLink) => {
    expect(renderMarkdown(`[a](${address})`, () => null).includes('<a ')).toBe(isLink);
  });

  test.each([
    ['café 1.jpg', 'caf%C3%A9%201.jpg'],
    ['café 1.jpg', 'café%201.jpg'],
    ['50% off.jpg', '50%%20off.jpg'],
    ['100%ad.jpg', '100%ad.jpg'],
  ])('can show the picture %j as %j, and the download has it', async (file, written) => {
    const t = await openTestShop();
    t.content = { ...t.content, hashes: { ...t.content.hashes, [file]: 'abcdef12' } };
    succeeded(await put(t, { pages: { sale: { title: 'Sale', body: `![](../images/${written})` } } }));
    const { urls } = (await t.staff().get('/api/admin/settings?with=folder')).folder;
    expect(Object.keys(urls)).toContain(`images/${file}`);
  });
});

test('a redirect that would loop or hide a page is refused', async () => {
  const t = await openTestShop();
  expect((await put(t, { redirects: { '/old': '/faq' } })).body.waiting).toEqual(['1 redirect changed']);
  for (const redirects of [
    { '/faq': '/about' },
    { '/faq/': '/about' },
    { '/a': '/b', '/b': '/a' },
    { '/a/': '/b', '/b': '/a' },
    { '/a': 'javascript:x' },
    { '/a': '/\\' },
    { '/\\': '/a' },
  ])
    expect((await put(t, { redirects })).status).toBe(400);
});

test('the downloaded content remembers the ids and SKUs that must never be reused', async () => {
  const t = await openTestShop();
  const files = mkdtempSync(join(tmpdir(), 'content-'));
  onTestFinished(() => rmSync(files, { recursive: true }));
  for (const name of ['shop.json', 'theme.css', 'retired-skus.json'])
    writeFileSync(join(files, name), '["OLD"]');
  t.content = { ...t.content, retiredId: 900, readOtherFiles: () => content.readOtherFiles(files) };
  const products = [{ id: IDS.cap, revision: 0, removed: true }];
  succeeded(await t.staff().call('PATCH', '/api/admin/products', { products }));
  const { texts, base64 } = (await t.staff().get('/api/admin/settings?with=folder')).folder;
  expect(JSON.parse(texts['products.json']).retiredId).toBe(900);
  expect(JSON.parse(texts['retired-skus.json'])).toEqual(['OLD', 'CAP']);
  expect(Object.keys(base64)).toEqual(['theme.css']);

  writeFileSync(join(files, 'retired-skus.json'), '["OLD",');
  expect((await t.staff().call('GET', '/api/admin/settings?with=folder')).body.message).toContain(
    'retired-skus.json',
  );
});

test('the checklist follows what the shop really has', async () => {
  const t = await openTestShop();
  const isDone = async (text) => (await read(t)).checklist.find((step) => step.text.includes(text)).isDone;
  expect([await isDone('return terms'), await isDone('SMTP_URL'), await isDone('live keys')]).toEqual([
    false,
    true,
    false,
  ]);
  await change(t, (settings) => (settings.returns.address = '1 Quay St, Portland, ME 04101'));
  expect(await isDone('return terms')).toBe(true);
});

test('a logo is stored as its pixels alone, and an SVG is refused', async () => {
  const t = await openTestShop();
  const upload = (bytes) => t.staff().post('/api/admin/photos', { png: bytes.toString('base64') });
  const script = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>');
  expect((await upload(script)).status).toBe(400);

  const png = await sharp({ create: { width: 8, height: 4, channels: 4, background: '#f008' } })
    .png()
    .withXmp('<secret/>')
    .toBuffer();
  const { src } = (await upload(png)).body;
  const stored = Buffer.from((await t.stored('photos/'))[src.replace('upload:', 'photos/')], 'base64');
  expect(await sharp(stored).metadata()).toMatchObject({ width: 8, height: 4, hasAlpha: true });
  expect(stored.includes('secret')).toBe(false);
});
