import { expect, test } from 'vitest';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { openTestShop, ORIGIN } from '../../support/test-shop.ts';

const images = [{ src: 'https://pictures.example.com/front.jpg' }];
const shopWith = (edits) => openTestShop({ products: fixtureProducts(edits) });

async function feedItem(t, sku) {
  const feed = await t.shopper().get('/api/feed.xml');
  return feed.match(/<item>.*?<\/item>/gs)?.find((item) => item.includes(`<g:id>${sku}</g:id>`));
}

test('the feed has an item for each size and colour, whose link preselects it', async () => {
  const t = await shopWith({ hoodie: { images } });
  const item = await feedItem(t, 'H-NVY-M');
  expect(item).toContain('<g:title>Hoodie (Navy / M)</g:title>');
  expect(item).toContain(`<g:link>${ORIGIN}/product/1?size=M&#38;color=Navy</g:link>`);
  expect(item).toContain('<g:item_group_id>1</g:item_group_id>');
  expect(item).toContain('<g:price>98.00 USD</g:price>');
  expect(item).not.toContain('sale_price');
  expect(await feedItem(t, 'H-BLK-S')).toContain('>out_of_stock<');
});

test('the feed shows a variant as out of stock once its last unit is sold', async () => {
  const t = await shopWith({ hoodie: { images } });
  expect(await feedItem(t, 'H-NVY-M')).toContain('>in_stock<');
  await t.shopper().buy(IDS.hoodie, { size: 'M', color: 'Navy' });
  expect(await feedItem(t, 'H-NVY-M')).toContain('>out_of_stock<');
});

test('the feed gives the sale price apart, and the shipping that checkout would charge', async () => {
  const t = await shopWith({ tee: { images }, pin: { images }, belt: { images } });
  expect(await feedItem(t, 'TEE')).toContain('<g:price>25.00 USD</g:price><g:sale_price>19.99 USD<');
  expect(await feedItem(t, 'PIN')).toContain('<g:price>5.99 USD</g:price></g:shipping>');
  expect(await feedItem(t, 'BELT')).toContain('<g:price>0.00 USD</g:price></g:shipping>');
});

test('hidden products and those without a picture stay out of the feed', async () => {
  const t = await shopWith({ draft: { images } });
  expect(await t.shopper().get('/api/feed.xml')).not.toContain('<item>');
});

test('no text in the catalogue can break the feed', async () => {
  const t = await shopWith({
    cap: { images, name: 'Salt & <Pepper>', description: `\v${'a'.repeat(6000)}` },
  });
  const item = await feedItem(t, 'CAP');
  expect(item).toContain('<g:title>Salt &#38; &#60;Pepper&#62;</g:title>');
  expect(item).toMatch(/<g:description>a{4999}</);
});

test('the feed is XML that the CDN may keep briefly', async () => {
  const t = await openTestShop();
  const { headers } = await t.shopper().call('GET', '/api/feed.xml');
  expect(headers.get('Content-Type')).toContain('application/xml');
  expect(headers.get('Netlify-CDN-Cache-Control')).toContain('s-maxage');
});
