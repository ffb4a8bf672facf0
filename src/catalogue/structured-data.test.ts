import { expect, test } from 'vitest';
import { fixtureProducts } from '../../tests/support/fixture-catalogue.ts';
import { productAt } from '../domain/catalogue/product-entry.ts';
import { NO_STOCK, withStock } from '../domain/stock/stock.ts';
import { settings } from './settings.ts';
import { breadcrumbs, productData, shopData } from './structured-data.ts';

const site = new URL('https://shop.test');

function dataOf(handle, { reviews = [], ...edits } = {}) {
  const product = fixtureProducts({ [handle]: edits }).find((each) => each.handle === handle);
  return productData(site, withStock(product, NO_STOCK, []), reviews);
}
const offerOf = (handle) => dataOf(handle).hasVariant[0].offers;

test('the shop states its return policy once, with the figures in its settings', () => {
  expect(shopData(site)).toMatchObject([
    {
      '@type': 'Organization',
      name: settings.name,
      hasMerchantReturnPolicy: {
        merchantReturnDays: settings.returns.days,
        restockingFee: settings.returns.restockingFeePercent,
      },
    },
    { '@type': 'WebSite', url: 'https://shop.test/' },
  ]);
});

test('a breadcrumb trail starts at Home', () => {
  expect(breadcrumbs(site, [{ name: 'About', path: '/about' }]).itemListElement).toMatchObject([
    { position: 1, name: 'Home', item: 'https://shop.test/' },
    { position: 2, name: 'About', item: 'https://shop.test/about' },
  ]);
});

test("each variant has its own offer, its colour's picture and an address that preselects it", () => {
  const images = ['Black', 'Navy'].map((color) => ({ color, src: `https://pictures.test/${color}.jpg` }));
  const { url, variesBy, hasVariant } = dataOf('hoodie', { images });
  const variant = (sku) => hasVariant.find((each) => each.sku === sku);
  expect(url).toBe('https://shop.test/product/1');
  expect(variesBy).toEqual(['https://schema.org/size', 'https://schema.org/color']);
  expect(hasVariant).toHaveLength(5);
  expect(variant('H-NVY-M')).toMatchObject({
    image: 'https://pictures.test/Navy.jpg',
    offers: { url: `${url}?size=M&color=Navy`, price: '98.00', availability: 'https://schema.org/InStock' },
  });
  expect(variant('H-NVY-L').offers.availability).toBe('https://schema.org/OutOfStock');
});

test('a sale shows the price paid, with the regular one struck through', () => {
  expect(offerOf('tee')).toMatchObject({
    price: '19.99',
    priceSpecification: { priceType: 'https://schema.org/StrikethroughPrice', price: '25.00' },
  });
  expect(offerOf('cap')).not.toHaveProperty('priceSpecification');
});

test('shipping is free over the threshold, not at it', () => {
  const ratesOf = (handle) =>
    offerOf(handle).shippingDetails.map(
      (each) => `${each.shippingDestination.addressCountry} ${each.shippingRate.value}`,
    );
  expect(ratesOf('pin')).toEqual(['US 5.99', 'US 14.99', 'CA 16.99']);
  expect(ratesOf('belt')).toEqual(['US 0.00', 'US 14.99', 'CA 16.99']);
});

test('only a final-sale product overrides the return policy', () => {
  expect(offerOf('coat').hasMerchantReturnPolicy.returnPolicyCategory).toMatch(/NotPermitted$/);
  expect(offerOf('cap')).not.toHaveProperty('hasMerchantReturnPolicy');
});

test('the placeholder is never offered as a picture of the product', () => {
  expect(JSON.stringify(dataOf('cap'))).not.toContain('"image"');
});

test('a product has a rating only once it has reviews', () => {
  expect(JSON.stringify(dataOf('cap'))).not.toMatch(/rating|review/i);
  const reviews = [5, 4].map((rating) => ({
    rating,
    customerName: 'Zoë',
    title: 'Good',
    comment: 'Fits well.',
  }));
  expect(dataOf('cap', { reviews })).toMatchObject({
    aggregateRating: { ratingValue: 4.5, reviewCount: 2 },
    review: [{ author: { name: 'Zoë' }, reviewRating: { ratingValue: 5 } }, { reviewBody: 'Fits well.' }],
  });
});

test('a sale that is still ahead is given with its dates, and a drop is not in stock', () => {
  const times = { releaseAt: '2026-03-03T09:00', salePrice: '30.00', saleStartsAt: '2026-03-04T09:00' };
  const cap = productAt(
    fixtureProducts({ cap: times }).find(({ handle }) => handle === 'cap'),
    Date.parse('2026-03-02'),
    'UTC',
  );
  expect(
    productData(new URL('https://shop.test'), withStock(cap, NO_STOCK, []), []).hasVariant[0].offers,
  ).toMatchObject({
    price: '49.99',
    priceValidUntil: '2026-03-04T09:00:00.000Z',
    priceSpecification: { price: '30.00', validFrom: '2026-03-04T09:00:00.000Z' },
    availability: 'https://schema.org/OutOfStock',
    availabilityStarts: '2026-03-03T09:00:00.000Z',
  });
});

test('a pre-order says when it becomes available', () => {
  expect(dataOf('hoodie', { shipsOn: '2099-02-01' }).hasVariant.at(-1).offers.availabilityStarts).toBe(
    '2099-02-01T12:00:00Z',
  );
});
