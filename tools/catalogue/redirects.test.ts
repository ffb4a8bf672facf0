import { expect, test } from 'vitest';
import { settings } from '../../src/catalogue/settings.ts';
import { redirectsFile } from '../../src/domain/publishing/redirects.ts';
import { readRedirects, readRedirectsTable } from '../../src/spreadsheets/shopify/redirects-file.ts';
import { firstMatch, parseRules } from '../sandbox/site/redirect-rules.ts';
import { mergeRedirects } from './redirects.ts';

const products = [
  { id: 7, handle: 'café-tee', category: 'Tees', hidden: false },
  { id: 8, handle: 'retired', category: 'Tees', hidden: true },
];
const destinations = { products: products.slice(0, 1), pages: ['/about', '/faq'] };

function merge(text) {
  const rows = readRedirects(readRedirectsTable(new TextEncoder().encode(text)), settings.url);
  return mergeRedirects(rows, new Map(), { settings, products, collections: [] });
}
const importRules = (text) => merge(text).redirects;
const rulesOf = (...lines) => importRules(`Redirect from,Redirect to\n${lines.join('\n')}\n`);

function follow(address, own = new Map()) {
  const rule = firstMatch(parseRules(redirectsFile(destinations, own)), new URL(address, settings.url));
  return rule && `${rule.status} ${rule.to}`;
}

test.each([
  ['/products/café-tee', '301 /product/7'],
  ['/products/café-tee/?variant=1', '301 /product/7?variant=1'],
  ['/collections/any/products/café-tee', '301 /product/7'],
  ['/products/retired', '404 /product-not-found.html'],
  ['/collections/all', '301 /products'],
  ['/collections/never-made', '302 /products'],
  ['/pages/faq', '301 /faq'],
  ['/collections/bags/leather', '302 /collections/bags'],
  ['/account/login', '301 /account'],
  ['/sitemap.xml', '301 /sitemap-index.xml'],
  ['/policies/refund-policy', '301 /return-policy'],
  ['/cart?a=1', '301 /?a=1#bag'],
  ['/search?q=big+tee', '301 /products?search=big%20tee'],
  ['/search?q=tee&type=product', '301 /products?q=tee&type=product'],
  ['/Pages/FAQ', undefined],
])("Shopify's %s is answered with %s", (address, answer) => {
  expect(follow(address)).toBe(answer);
});

test("the owner's rules take one hop, and are never patterns", () => {
  const own = rulesOf(
    '/old,/products/retired',
    '/products/retired,/collections/x/products/café-tee',
    '/a/*,/faq',
    '/p?id=3,https://else.example/x',
  );
  expect(['/old', '/a/b', '/p?id=3', '/p?id=4'].map((address) => follow(address, own))).toEqual([
    '301 /product/7',
    undefined,
    '301 https://else.example/x',
    undefined,
  ]);
});

test("a chain keeps its target's query and fragment", () => {
  const own = rulesOf('/a,/search?q=tee', '/b,/pages/faq#returns');
  expect([follow('/a', own), follow('/b', own)]).toEqual(['301 /products?q=tee', '301 /faq#returns']);
});

test('however it was saved, the file gives the same rules', () => {
  const untidy = `Our redirects\r\n"REDIRECT TO";"redirect from"\r\n;\r\n ${settings.url}/faq/ ;https://old.example/help/\r\n/faq;help\r\n`;
  expect(importRules(untidy)).toEqual(rulesOf('/help,/faq'));
});

test.each([
  [['/a,/b', '/b,/a'], 'Row 2 is skipped: the rule for /a goes round in a loop.\nRow 3'],
  [['/products/x,/collections/y/products/x'], 'goes round in a loop'],
  [['/a,/b', '/checkout,/'], 'Row 3 is skipped: the rule for /checkout would hide a real page'],
  [['/about/,/'], 'would hide a real page'],
  [['/api/cart,/'], 'would hide a real page'],
  [['/collections/tees,/'], 'would hide a real page'],
  [['/products/café-tee,/'], "would hide a listed product's page"],
])('%j is skipped and listed, and the other rows are imported', (lines, message) => {
  const { redirects, report } = merge(['Redirect from,Redirect to', ...lines, '/kept,/about', ''].join('\n'));
  expect(report).toContain(message);
  expect(redirects.get('/kept')).toBe('/about');
  expect(redirects.has(lines.at(-1).split(',')[0])).toBe(false);
});

test.each([
  [['/a,/b', '/a,/c'], 'Row 3, column "Redirect from": "/a" leads elsewhere in row 2'],
  [['/a,javascript:alert(1)'], 'is neither a path'],
  [['/a,example.com/x'], 'is neither a path'],
  [['/a,'], 'Row 2, column "Redirect to"'],
])('%j is refused', (lines, message) => {
  expect(() => rulesOf(...lines)).toThrow(message);
});
