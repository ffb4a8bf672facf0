import { describe, expect, test } from 'vitest';
import {
  importRows,
  notesOn,
  productIn,
  shopWith,
  TEE,
  type SampleRow,
} from '../../../../tests/support/product-files.ts';
import { importProducts } from '../../../../tools/catalogue/import.ts';

const importText = (text: string) => importProducts(Buffer.from(text), shopWith([]), { replace: false });

/** A tee with these options, and a variant for each list of values. */
function teeWith([option1Name, option2Name]: string[], ...variants: string[][]): SampleRow[] {
  return variants.map(([option1Value, option2Value], index) => ({
    ...(index === 0 ? { ...TEE, option1Name, option2Name } : { handle: TEE.handle, price: TEE.price }),
    option1Value,
    option2Value,
  }));
}

const optionsOf = (rows: SampleRow[]) =>
  productIn(importRows(rows)).variants.map(({ size, color }) => [size, color]);

test('older and newer column names, in any case, give the same product', () => {
  const older = importText('Handle,Title,Variant Price,Variant Compare At Price\ntee,Tee,19.99,25.00\n');
  const newer = importText('TITLE;price / france;url handle;PRICE;Compare-at price\nTee;5;TEE;19,99;25\n');
  expect(newer.catalogue).toEqual(older.catalogue);
});

test("a custom product type is the category, and Google Shopping's columns say who it is for", () => {
  const shop = importText(
    'Handle,Title,Variant Price,Custom Product Type,Google Shopping / Gender,Google Shopping / Age Group\ntee,Tee,20,Hoodies,female,toddler\n',
  );
  expect(productIn(shop)).toMatchObject({ category: 'Hoodies', gender: 'female', ageGroup: 'toddler' });
});

describe('prices', () => {
  test('a higher compare-at price is the struck-through one', () => {
    expect(productIn(importRows([{ ...TEE, compareAt: '25' }]))).toMatchObject({
      price: 2500,
      salePrice: 1999,
    });
  });

  test.each(['', '0.00', '19.99', '10'])('a compare-at price of "%s" is no sale', (compareAt) => {
    expect(productIn(importRows([{ ...TEE, compareAt }]))).toMatchObject({ price: 1999, salePrice: null });
  });

  test('the product gets the commonest price, the others keep their own, and none is given away', () => {
    const outcome = importRows([
      { ...TEE, option1Value: 'S', price: '10', compareAt: '15' },
      { ...TEE, option1Value: 'M', price: '20' },
      { ...TEE, option1Value: 'L', price: '20' },
      { ...TEE, option1Value: 'XL', price: '22' },
      { ...TEE, option1Value: '2XL', price: '0' },
    ]);
    const { price, salePrice, variants } = productIn(outcome);
    expect([price, salePrice]).toEqual([2000, null]);
    expect(variants.map((variant) => [variant.price, variant.salePrice].join())).toEqual([
      '1500,1000',
      ',',
      ',',
      '2200,',
      '2200,',
    ]);
    expect(notesOn(outcome, 'price')).toEqual(['tee: 2XL has none, so $22.00']);
  });
});

test.each([
  [{ published: 'FALSE', status: 'active' }, 'draft or unpublished'],
  [{ published: 'true', status: 'Draft' }, 'draft or unpublished'],
  [{ status: 'archived' }, 'draft or unpublished'],
  [{ requiresShipping: 'false' }, 'not a thing to ship'],
  [{ giftCard: 'TRUE' }, 'not a thing to ship'],
  [{ price: '0.00', compareAt: '25.00' }, 'priced 0'],
])('a product with %o comes in hidden', (fields, reason) => {
  const outcome = importRows([{ ...TEE, ...fields }]);
  expect(productIn(outcome).hidden).toBe(true);
  expect(notesOn(outcome, 'hidden')).toEqual([`tee: ${reason}`]);
});

describe('options', () => {
  test('size and colour are found in any order and case, slashes and all', () => {
    expect(optionsOf(teeWith(['COLOUR', 'size'], ['White/Tan', 'L'], ['white/tan', 'S/M']))).toEqual([
      ['S/M', 'White/Tan'],
      ['L', 'White/Tan'],
    ]);
  });

  test('shoe sizes come in wearing order', () => {
    const sizes = optionsOf(teeWith(['Size'], ['10'], ['7,5'], ['8'], ['7'])).map(([size]) => size);
    expect(sizes).toEqual(['7', '7.5', '8', '10']);
  });

  test('Default Title is no option', () => {
    expect(optionsOf(teeWith(['Title'], ['Default Title']))).toEqual([[null, null]]);
  });

  test('sizes filed under Title are sizes', () => {
    expect(optionsOf(teeWith(['Title'], ['Small'], ['X Large']))).toEqual([
      ['Small', null],
      ['X Large', null],
    ]);
  });

  test('another option joins the colour when it varies', () => {
    expect(optionsOf(teeWith(['Material', 'Color'], ['Wool', 'Navy'], ['Linen', 'Navy']))).toEqual([
      [null, 'Navy / Wool'],
      [null, 'Navy / Linen'],
    ]);
  });

  test('another option is left out, and reported, when it does not', () => {
    const rows = teeWith(['Material', 'Color'], ['Wool', 'Navy']);
    expect(optionsOf(rows)).toEqual([[null, 'Navy']]);
    expect(notesOn(importRows(rows), 'option')).toEqual([
      'tee: Material "Wool" left out, as it does not vary',
    ]);
  });
});

describe('pictures', () => {
  const at = (name: string) => `https://pictures.example/${name}.jpg`;

  test("they keep their positions, and a variant's own takes its colour", () => {
    const { images, variants } = productIn(
      importRows([
        { ...TEE, option1Name: 'Color', option1Value: 'Navy', picture: at('navy'), picturePosition: '2' },
        { ...TEE, option1Value: 'Red', variantPicture: at('red') },
        { ...TEE, option1Value: 'Blue', variantPicture: at('navy') },
        { handle: 'tee', picture: at('main'), picturePosition: '1' },
      ]),
    );
    expect(variants).toHaveLength(3);
    expect(images).toEqual([
      { src: at('main') },
      { src: at('navy'), color: 'Blue' },
      { src: at('red'), color: 'Red' },
    ]);
  });

  test('one that every colour shares shows once', () => {
    const rows = teeWith(['Color'], ['Navy'], ['Red']).map((row) => ({ ...row, variantPicture: at('both') }));
    expect(productIn(importRows(rows)).images).toEqual([{ src: at('both') }]);
  });

  test("a path on someone's computer is left out and reported", () => {
    const outcome = importRows([{ ...TEE, picture: 'C:\\tee.jpg' }]);
    expect(productIn(outcome).images).toEqual([]);
    expect(notesOn(outcome, 'picture')).toHaveLength(1);
  });
});

describe('the import stops at', () => {
  test.each<[string, SampleRow[], string]>([
    ['a row without a handle', [TEE, { price: '5' }], 'Row 3, column "Handle"'],
    ['a row of totals', [TEE, { handle: 'Total', price: '5' }], 'Row 3, column "Title"'],
    ['a product without a price', [{ ...TEE, price: '' }], 'Row 2, column "Variant Price"'],
    ['two products with one handle', [TEE, { ...TEE, title: 'Cap' }], 'same handle as "Tee" in row 2'],
    ['a variant listed twice', teeWith(['Size'], ['M'], ['L'], ['m']), 'Rows 2 and 4 are both M of "tee"'],
    ['a missing size', teeWith(['Size'], ['M'], ['']), 'Row 3, column "Option1 Value"'],
    ['a doubtful flag', [{ ...TEE, published: 'soon' }], '"soon" is neither true nor false'],
    ['an unknown status', [{ ...TEE, status: 'live' }], '"live" is not one of active'],
    [
      'a stock file',
      [{ handle: 'tee', title: 'Tee', sku: 'T' }],
      'no column named "Variant Price" or "Price"',
    ],
    ['a count beyond belief', [{ ...TEE, quantity: '5000000' }], 'Tee, variants[0].stock'],
  ])('%s', (_, rows, message) => {
    expect(() => importRows(rows)).toThrow(message);
  });

  test('two price columns', () => {
    expect(() => importText('Handle,Title,Price,Variant Price\ntee,Tee,5,6\n')).toThrow('Columns 3 and 4');
  });

  test('a file with no products, which would otherwise empty the shop', () => {
    expect(() => importText('Handle,Title,Price\n')).toThrow('no products');
  });
});
