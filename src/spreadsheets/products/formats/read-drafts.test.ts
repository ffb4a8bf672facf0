import { expect, test } from 'vitest';
import { importText, notesOn, productIn } from '../../../../tests/support/product-files.ts';
import { formatReport } from '../report.ts';

test.each([
  [
    'handleId,fieldType,name,price\np1,Product,Tee,25\np1,Variant,,\n',
    /a Wix export.*Its columns are handleId, fieldType, name, price\. Missing: Category, Size, Color, Stock\./,
  ],
  ['Product ID [Non Editable],Title,SKU,Price\n1,Tee,A,25\n', /a Squarespace export.*Missing: Category/],
  [
    'Reference Handle,Item Name,Variation Name,Price\n#tee,Tee,M,25\n',
    /a Square export.*Item Name.*Missing: Name/,
  ],
  [
    'Article,Price,Stock\nTee,25,3\n',
    /Its columns are Article, Price, Stock\. Missing: Name, Category, Size, Color\./,
  ],
  ['Name,Cost,Stock\nTee,25,3\n', /no column named "Price".*Its columns are Name, Cost, Stock\./],
])('%j is told which columns it has and lacks', (file, message) => {
  expect(() => importText(file)).toThrow(message);
});

test.each(['Talla', 'Koko'])('S, M and L are sizes under the option name %s', (name) => {
  const file = `Handle,Title,Option1 Name,Option1 Value,Variant Price\ntee,Tee,${name},S,25\ntee,,,M,25\ntee,,,L,25\n`;
  expect(productIn(importText(file)).variants).toMatchObject(
    ['S', 'M', 'L'].map((size) => ({ size, color: null })),
  );
});

test('the spellings of one size are one size', () => {
  const shop = importText(
    'Name,Price,Size,Color\nTee,25,X-Large,Red\nTee,25,X Large,Blue\nTee,25,XLarge,Tan\n',
  );
  expect(productIn(shop).variants.map(({ size }) => size)).toEqual(['X-Large', 'X-Large', 'X-Large']);
});

test('variable products without variations are hidden for that reason, and the report leads with it', () => {
  const shop = importText('Type,SKU,Name,Regular price\nvariable,tee,Tee,\nvariable,cap,Cap,\n');
  expect(notesOn(shop, 'hidden')[0]).toContain('tee: has no variations in the file');
  expect(formatReport(shop)).toMatch(/^2 of 2 products are hidden/);
});
