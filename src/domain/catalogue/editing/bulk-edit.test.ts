import { expect, test } from 'vitest';
import { productSchema } from '../product.schema.ts';
import { planBulkEdit } from './bulk-edit.ts';
import { largePriceMoves } from './price-moves.ts';
import { planUndo, undoRecordOf } from './undo.ts';

const CLOCK = { now: Date.parse('2026-03-02T18:00:00Z'), timeZone: 'America/Denver' };
const SALE = { kind: 'sale', percent: 15, startsAt: '2026-03-06T09:00', endsAt: '2026-03-09T00:00' };
const ENDED = { salePrice: '90.00', saleEndsAt: '2026-03-02T11:00' };

/** A hoodie at $108, and at $119.99 in XL. */
function hoodie(fields = {}, xl = {}, m = {}) {
  const variants = [
    { sku: 'M', size: 'M', stock: 0, ...m },
    { sku: 'XL', size: 'XL', stock: 0, price: '119.99', ...xl },
  ];
  return productSchema.parse({
    id: 1,
    handle: 'hoodie',
    name: 'Hoodie',
    category: 'Hoodies',
    price: '108.00',
    variants,
    ...fields,
  });
}

function outcomeOf(entry, edit) {
  const { edited, leftOut } = planBulkEdit([{ entry, revision: 0 }], edit, CLOCK);
  return edited[0]?.after ?? leftOut[0].reason;
}

test('a sale reduces each price by its percentage, and replaces all of a sale that has ended', () => {
  expect(outcomeOf(hoodie(ENDED, {}, { salePrice: '50.00' }), SALE)).toEqual(
    hoodie(
      { salePrice: '91.80', saleStartsAt: SALE.startsAt, saleEndsAt: SALE.endsAt },
      { salePrice: '101.99' },
    ),
  );
});

test.each([
  [hoodie({ salePrice: '90.00' }), SALE, 'Already on sale'],
  [hoodie({}, { salePrice: '90.00' }), SALE, 'Already on sale'],
  [hoodie({ salePrice: '90.00', saleStartsAt: '2026-03-02T11:01' }), SALE, 'Already has a sale planned'],
  [hoodie({ price: '0.01' }), SALE, 'Its price is too low for that percentage'],
  [hoodie({ price: '0', hidden: true }), { kind: 'show' }, 'Has no price'],
  [hoodie(ENDED), { kind: 'end-sale' }, 'Not on sale'],
  [
    hoodie({ salePrice: '90.00' }),
    { kind: 'set-price', price: 9000 },
    'It would not be above its sale price',
  ],
  [hoodie(), { kind: 'move-price', percent: 0, amount: -10_800 }, 'It would cost nothing'],
  [hoodie(), { kind: 'unfeature' }, 'Needs no change'],
])('a product that an action cannot change is left out with the reason: %#', (entry, edit, reason) => {
  expect(outcomeOf(entry, edit)).toBe(reason);
});

test("re-pricing moves each size's own price too, and clears an ended sale that is in the way", () => {
  expect(outcomeOf(hoodie(), { kind: 'move-price', percent: 10, amount: 0 })).toEqual(
    hoodie({ price: '118.80' }, { price: '131.99' }),
  );
  expect(outcomeOf(hoodie(ENDED), { kind: 'set-price', price: 8000 })).toEqual(
    hoodie({ price: '80.00' }, { price: '80.00' }),
  );
});

test('Undo puts back only what the action changed, and skips a product whose sale a colleague has changed', () => {
  const { edited } = planBulkEdit([{ entry: hoodie(ENDED), revision: 0 }], SALE, CLOCK);
  const undo = (entry) => planUndo(edited.map(undoRecordOf), [{ entry, revision: 2 }]);
  const renamed = { ...edited[0].after, name: 'Renamed' };

  const [change] = undo(renamed).changes;
  expect(change.revision).toBe(2);
  expect({ ...renamed, ...change.fields }).toEqual(hoodie({ ...ENDED, name: 'Renamed' }));
  expect(undo({ ...renamed, salePrice: 7000 })).toEqual({ changes: [], skipped: ['Hoodie'] });
  expect(undo(hoodie(ENDED))).toEqual({ changes: [], skipped: [] });
});

test.each([
  [hoodie({ price: '1.08' }), ['Hoodie (M) from $108.00 to $1.08']],
  [hoodie({}, { price: '1199.90' }), ['Hoodie (XL) from $119.99 to $1,199.90']],
  [hoodie({}, {}, { price: '10.80' }), ['Hoodie (M) from $108.00 to $10.80']],
  [hoodie({ salePrice: '8.90' }), ['Hoodie (M) from $108.00 to $8.90 on sale']],
  [hoodie({ price: '54.00' }), []],
  [hoodie({ price: '162.00' }), []],
])('a price that moves by more than half is noticed: %#', (after, moves) => {
  expect(largePriceMoves(hoodie(), after)).toEqual(moves);
});
