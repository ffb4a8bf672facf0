import { expect, test } from 'vitest';
import { importText, notesOn, productIn } from '../../../../tests/support/product-files.ts';

test.each(['Color', 'COLOUR'])('rows with one name are one product, under the heading %s', (heading) => {
  const shop = importText(
    `Name,Price,Category,Size,${heading},Stock\nCafé Tee,$25,tshirts,L,Navy,3\nCap,18,,,,\ncafé tee,25,,S,Navy,0\n`,
  );
  expect(productIn(shop, 'cafe-tee')).toMatchObject({
    name: 'Café Tee',
    price: 2500,
    category: 'T-Shirts',
    variants: [
      { size: 'S', color: 'Navy', stock: 0 },
      { size: 'L', color: 'Navy', stock: 3 },
    ],
  });
  expect(notesOn(shop, 'uncounted')).toEqual(['cap: no count in the file, so 0']);
});

test('a sheet of new prices alone keeps the variants and stock, and names the columns that it left out', () => {
  const before = importText('name,price,size,stock\nTee,25,M,3\nTee,25,L,4\n');
  const after = importText('name,price,supplier\nTee,28,Mill\n', before);
  expect(productIn(after)).toEqual({ ...productIn(before), price: 2800 });
  expect(notesOn(after, 'option')).toContain('tee: column "supplier" left out');
});

test.each([
  ['name,price\nTee,25\nTotal,25\n', 'is a sum, not a product'],
  ['name,price,size\nTee,25,M\nTee+,30,L\n', 'differs from "Tee" in row 2'],
  ['name,stock\nTee,3\n', 'no column named "Price"'],
  ['name,price\nTee,\n', 'Row 2, column "price": the cell is blank'],
  ['name,price,size\nTee,25,M\n,25,L\n', 'Row 3, column "name"'],
  ['name,price,size\nTee,25,"S, M"\n', 'is a list'],
  ['name,price,size\nTee,25,M\nTee,25,m\n', 'Rows 2 and 3 are both M'],
  ['name,price,size,category\nTee,25,M,Men\nTee,25,L,Women\n', 'differs from "Men" in row 2'],
  ['Handle,Title,Location,Available\ntee,Tee,Shop,3\n', 'Upload it in /admin'],
])('the sheet %j is refused with the cause', (sheet, message) => {
  expect(() => importText(sheet)).toThrow(message);
});

test('a sheet as Etsy saves it is a plain sheet, which may say who a product is for', () => {
  const shop = importText(
    "TITLE,DESCRIPTION,PRICE,QUANTITY,SKU,Gender,Age group\nTee,Soft.,25.00,3,T1,Women's,Kids\n",
  );
  expect(productIn(shop)).toMatchObject({
    description: 'Soft.',
    price: 2500,
    gender: 'female',
    ageGroup: 'kids',
    variants: [{ sku: 'T1', stock: 3 }],
  });
});
