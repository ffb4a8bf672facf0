import { expect, test } from 'vitest';
import { csvOf, shopifyOrdersCsv } from '../../../tests/support/shopify-orders.ts';
import { importSchema } from '../../domain/imports/import.schema.ts';
import { readCustomersFile } from './customers-file.ts';

const ADA = {
  'Customer ID': "'7000000000001",
  'First Name': 'Ada',
  'Last Name': 'Alder',
  Email: 'Ada@Example.com',
  'Accepts Email Marketing': 'yes',
  'Default Address Company': 'Alder & Co',
  'Default Address Address1': '1 Elm St',
  'Default Address Address2': 'Apt 4',
  'Default Address City': 'Cambridge',
  'Default Address Province Code': 'MA',
  'Default Address Country Code': 'US',
  'Default Address Zip': '2138',
  'Default Address Phone': '',
  Phone: "'+16175550123",
  Note: 'Likes wool',
  Tags: 'VIP, wholesale,,VIP',
};
const readText = (text) => readCustomersFile(new TextEncoder().encode(text));
const read = (...changes) =>
  readText(
    csvOf(
      Object.keys(ADA),
      changes.map((change) => ({ ...ADA, ...change })),
    ),
  );

test('a customer is read with their address, phone, tags, note and consent', () => {
  expect(read({})).toEqual({
    customers: [
      {
        row: 2,
        email: 'ada@example.com',
        name: 'Ada Alder',
        address: ['Alder & Co', '1 Elm St', 'Apt 4', 'Cambridge, MA 02138', '+16175550123'],
        tags: ['VIP', 'wholesale'],
        note: 'Likes wool',
        acceptsMail: true,
      },
    ],
    leftOut: [],
  });
});

test("an older export's address is read by its codes", () => {
  const { customers } = readText(
    'Email,Accepts Marketing,Address1,City,Province,Province Code,Country,Country Code,Zip\n' +
      'a@example.com,no,2 Oak St,Toronto,Ontario,ON,Canada,CA,M5V 2T6\n',
  );
  expect(customers[0].address).toEqual(['2 Oak St', 'Toronto, ON M5V 2T6', 'Canada']);
});

test('only those who said yes accept mail, and a row that cannot be read is left out alone', () => {
  const rows = [
    'A@example.com;yes',
    'a+2@example.com;TRUE',
    'b@example.com;no',
    'c@example.com;',
    'nonsense;Yes',
    ';yes',
    'd@example.com;maybe',
  ];
  const file = readText(`Customers\r\nEMAIL;accepts email marketing\r\n\r\n${rows.join('\r\n')}\r\n`);
  expect(file.customers.map(({ email, acceptsMail }) => [email, acceptsMail])).toEqual([
    ['a@example.com', true],
    ['a+2@example.com', true],
    ['b@example.com', false],
    ['c@example.com', false],
  ]);
  expect(file.leftOut).toEqual([
    { row: 8, label: 'nonsense', reason: 'It is not an e-mail address.' },
    { row: 9, label: 'No address', reason: 'It has no e-mail address.' },
    { row: 10, label: 'd@example.com', reason: expect.stringMatching(/^Row 10, .*neither true nor false/) },
  ]);
});

test('rows with one e-mail address become one customer, who accepts mail only if every row does', () => {
  const declined = { Email: 'ADA@example.com', 'Accepts Email Marketing': 'no', Tags: 'local' };
  expect(read({ Note: '' }, declined).customers).toMatchObject([
    { row: 2, note: 'Likes wool', tags: ['VIP', 'wholesale', 'local'], acceptsMail: false },
  ]);
  expect(read(declined, {}).customers).toMatchObject([{ acceptsMail: false }]);
  expect(read({}, {}).customers).toMatchObject([{ acceptsMail: true }]);
});

test('long text and surplus tags are cut, so that the server accepts the customer', () => {
  const long = 'x'.repeat(6000);
  const Tags = Array.from({ length: 80 }, (_, n) => `${n}${'y'.repeat(80)}`).join();
  const { customers } = read({ 'First Name': long, 'Default Address City': long, Note: long, Tags });
  expect(importSchema.parse({ customers }).customers[0].tags).toHaveLength(50);
});

test('a file with no consent column is read only if it is plainly of customers, and then nobody accepts mail', () => {
  expect(readText('First Name,Last Name,Email\nAda,Alder,a@example.com\n').customers).toMatchObject([
    { name: 'Ada Alder', acceptsMail: false },
  ]);
  expect(() => readText('Email,Name\na@example.com,A\n')).toThrow(
    'no column named "Accepts Email Marketing"',
  );
});

test('a file of orders, of gift cards or of nobody is refused as such', () => {
  expect(() => readText(shopifyOrdersCsv({ count: 2 }).csv)).toThrow('a file of orders, not of customers');
  expect(() => readText('Last Characters,Email\na1b2,a@example.com\n')).toThrow('a file of gift cards');
  expect(() => read()).toThrow('column names but no customers');
});
