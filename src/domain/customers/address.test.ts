import { expect, test } from 'vitest';
import { addressSchema } from './address.schema.ts';
import { placeLines, regionOf } from './address.ts';

const street = { line1: '1 High St', city: 'Town' };

test.each([
  [{ state: 'mt', postalCode: '597151234' }, 'Town, MT 59715-1234', 'MT'],
  [{ country: 'ca', state: 'ontario', postalCode: 'm5v2t6' }, 'Town, ON M5V 2T6|Canada', 'Canada, ON'],
  [{ country: 'CA', state: 'Québec', postalCode: ' h3z-2y7 ' }, 'Town, QC H3Z 2Y7|Canada', 'Canada, QC'],
  [{ country: 'GB', postalCode: 'sw1a1aa' }, 'Town SW1A 1AA|United Kingdom', 'United Kingdom'],
  [{ country: 'DE', postalCode: '01067' }, 'Town 01067|Germany', 'Germany'],
  [{ country: 'JP', state: 'Tokyo', postalCode: '1540023' }, 'Town, Tokyo 154-0023|Japan', 'Japan, Tokyo'],
  [{ country: 'FR', postalCode: '75001' }, 'Town 75001|France', 'France'],
  [{ country: 'FR', postalCode: '75 001' }, 'Town 75001|France', 'France'],
  [{ country: 'LT', postalCode: 'LT-01100' }, 'Town 01100|Lithuania', 'Lithuania'],
  [{ country: 'LT', postalCode: '01100' }, 'Town 01100|Lithuania', 'Lithuania'],
  [{ country: 'LU', postalCode: 'L-1111' }, 'Town 1111|Luxembourg', 'Luxembourg'],
  [{ country: 'IE' }, 'Town|Ireland', 'Ireland'],
])('%j is written as its post wants it', (typed, lines, region) => {
  const address = addressSchema.parse({ ...street, ...typed });
  expect([placeLines(address).slice(1).join('|'), regionOf(address)]).toEqual([lines, region]);
});

test.each([
  [{ country: 'CA', state: 'MT', postalCode: '59715' }, ['state', 'postalCode']],
  [{ line1: '', city: '' }, ['line1', 'city', 'state', 'postalCode']],
  [{ country: 'Narnia' }, ['country']],
])('%j has each of its faults named', (typed, fields) => {
  expect(addressSchema.safeParse({ ...street, ...typed }).error.issues.map(({ path }) => path[0])).toEqual(
    fields,
  );
});
