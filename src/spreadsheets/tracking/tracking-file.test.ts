import { expect, test } from 'vitest';
import { carrierOf } from '../../domain/fulfilment/tracking-numbers.ts';
import { readTrackingFile } from './tracking-file.ts';

const read = (text, encoding?) => readTrackingFile(Buffer.from(text, encoding));
const USPS = '9400111899223197428490';

test.each([
  `Order ID,Tracking Number,Carrier\n100001,${USPS},USPS\n`,
  `Shipments, March\r\n\r\nCARRIER;Cost;tracking number;order id\r\n;;;\r\nUSPS;4,20;'${USPS};100001\r\n`,
  `Order #\tTracking #\tTracking Status\tCarrier\n"100,001"\t${USPS}\tNew\tUSPS\n`,
  `Order,Tracking,Shipping Carrier\n100001.00,"=""${USPS}""",USPS\n`,
])('%j is one shipment, however it was saved', (text) => {
  for (const { rows, leftOut } of [read(text), read(`\ufeff${text}`, 'utf16le')])
    expect([rows, leftOut]).toMatchObject([
      [{ number: '100001', trackingNumber: USPS, carrier: 'USPS' }],
      [],
    ]);
});

test('what cannot be trusted is left out with its row and its cause, and a voided label does not spoil its successor', () => {
  const { rows, leftOut } = read(
    [
      'Order ID;Tracking Number;Status',
      'PS-100001;9,40011E+21;',
      'PS-100002;9400111899223190000000;',
      `PS-100003;${USPS};Refunded`,
      'PS-100003;1Z999AA10123456784;Purchased',
      'PS-100004;;',
      ';1Z1;',
      'PS-100005;#N/A;',
      'PS-100006;0;',
      '',
    ].join('\n'),
  );
  expect(rows).toMatchObject([{ row: 5, number: 'PS-100003' }]);
  expect(leftOut.map(({ row, reason }) => `${row} ${reason}`)).toEqual(
    [
      /^2 .*digits are lost/,
      /^3 .*digits are lost/,
      /^4 .*voided/,
      /^6 .*no tracking/,
      /^7 .*no order/,
      /^8 .*not a tracking/,
      /^9 .*not a tracking/,
    ].map((cause) => expect.stringMatching(cause)),
  );
});

test.each([
  ['Order ID,Name\nPS-100001,Zoë\n', 'no column named "Tracking Number"'],
  ['Recipient,Tracking Number\nZoë,1Z1\n', 'no column named "Order ID"'],
  [`Order ID,Tracking Number\n${'PS-100001,1Z1\n'.repeat(501)}`, 'one upload takes 500'],
])('a file that cannot be used says why (%#)', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test.each([
  ['1z 999 aa1 0123456784', '', 'UPS'],
  ['9400 1118 9922 3197 4284 90', '', 'USPS'],
  ['EC123456789US', '', 'USPS'],
  ['794644790138', '', 'FedEx'],
  ['1234567890', '', 'DHL'],
  [USPS, 'UPS® Ground Saver', 'UPS'],
  ['ABC', 'Pony Express', 'Pony Express'],
  ['329012345678', 'Purolator', 'Purolator'],
  ['329012345678', '', 'FedEx'],
])('%s %s is by %s', (number, name, carrier) => {
  expect(carrierOf(number, name)).toBe(carrier);
});
