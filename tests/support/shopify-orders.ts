import { DAY } from '../../src/domain/dates.ts';
import { sum, toDecimal } from '../../src/domain/money.ts';
import { seededRandom } from './seeded.ts';

const addressColumns = (side) =>
  ['Name', 'Street', 'Address1', 'Address2', 'Company', 'City', 'Zip', 'Province', 'Country', 'Phone'].map(
    (part) => `${side} ${part}`,
  );

/** The 79 columns of Shopify's orders export. */
export const ORDERS_HEADER = [
  'Name,Email,Financial Status,Paid at,Fulfillment Status,Fulfilled at,Accepts Marketing,Currency,Subtotal',
  'Shipping,Taxes,Total,Discount Code,Discount Amount,Shipping Method,Created at,Lineitem quantity',
  'Lineitem name,Lineitem price,Lineitem compare at price,Lineitem sku,Lineitem requires shipping',
  'Lineitem taxable,Lineitem fulfillment status',
  ...addressColumns('Billing'),
  ...addressColumns('Shipping'),
  'Notes,Note Attributes,Cancelled at,Payment Method,Payment Reference,Refunded Amount,Vendor',
  'Outstanding Balance,Employee,Location,Device ID,Id,Tags,Risk Level,Source,Lineitem discount',
  ...[1, 2, 3, 4, 5].map((n) => `Tax ${n} Name,Tax ${n} Value`),
  'Phone,Receipt Number,Duties,Billing Province Name,Shipping Province Name,Payment ID,Payment Terms Name',
  'Next Payment Due At,Payment References',
].flatMap((names) => names.split(','));

const FIRST_NAMES = ['Ada', 'Ben', 'Zoë', 'José', 'Mei', 'Omar', 'Priya', 'Sam', 'Tess', 'Walt', 'Ines'];
const LAST_NAMES = ['Alder', 'Birch', "O'Cedar", 'Dogwood', 'Elm', 'Fir', 'Müller', 'Hazel', 'Juniper'];
const TOWNS = [
  ['Cambridge', 'MA', '02138'],
  ['Bozeman', 'MT', '59715'],
  ['Portland', 'OR', '97205'],
  ['Hoboken', 'NJ', '07030'],
  ['Austin', 'TX', '78701'],
];
const PRODUCTS = [
  { name: 'Trail Tee - Moss / M', sku: 'TEE-MOSS-M', price: 2999 },
  { name: 'Trail Tee - Slate / L', sku: 'TEE-SLATE-L', price: 2999 },
  { name: 'Wool Cap', sku: 'CAP', price: 1995 },
  { name: 'Socks, two pairs', sku: 'SOCKS-2', price: 1450 },
  { name: 'Field Jacket - S', sku: 'JACKET-S', price: 18900 },
  { name: 'Tote 15"', sku: 'TOTE-15', price: 2410 },
];
const FIRST_ORDER_AT = Date.parse('2022-01-01T09:00:00Z');
const FOUR_YEARS = 1461 * DAY;

/** Writes rows, each an object keyed by heading, as a CSV file with these columns. */
export function csvOf(header, rows) {
  const quoted = (value = '') => (/[",\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
  const lines = rows.map((row) => header.map((name) => quoted(row[name])).join());
  return `${[header.join(), ...lines].join('\n')}\n`;
}

/**
 * A made-up export of `count` orders from #1001, placed from 2022 to 2025 by up to `customers` people, whose
 * addresses run from customer1@example.com. Every order was paid, and a cancelled one was refunded in full.
 * `total` and `refunded` are sums over all the orders, in cents. `unshipped` counts those still to ship.
 */
export function shopifyOrdersCsv({ count, customers = Math.ceil(count / 3), seed = 1 }) {
  const random = seededRandom(seed);
  const orders = Array.from({ length: count }, (_, index) => {
    const placedAt = FIRST_ORDER_AT + ((index + random()) / count) * (FOUR_YEARS - DAY);
    // The first orders go to each customer in turn, so that all of them appear.
    const customer = 1 + (index < customers ? index : Math.floor(random() * customers));
    return makeOrder({ index, placedAt, customer, mayLackEmail: index >= customers }, random);
  });
  return {
    // Shopify lists the newest order first.
    csv: csvOf(
      ORDERS_HEADER,
      orders.toReversed().flatMap(({ rows }) => rows),
    ),
    total: sum(orders.map(({ total }) => total)),
    refunded: sum(orders.map(({ refunded }) => refunded)),
    unshipped: orders.filter(({ isUnshipped }) => isUnshipped).length,
  };
}

function makeOrder({ index, placedAt, customer, mayLackEmail }, random) {
  const below = (limit) => Math.floor(random() * limit);
  const firstProduct = below(PRODUCTS.length);
  const lines = Array.from({ length: 1 + below(3) }, (_, n) => ({
    ...PRODUCTS[(firstProduct + n) % PRODUCTS.length],
    quantity: 1 + below(3),
  }));
  const value = sum(lines.map(({ price, quantity }) => price * quantity));
  const discount = random() < 0.15 ? Math.round(value / 10) : 0;
  const subtotal = value - discount;
  const shipping = subtotal < 7500 ? 695 : 0;
  const tax = Math.round(subtotal * 0.0625);
  const total = subtotal + shipping + tax;

  const { payment, isShipped, isCancelled } = outcomeOf(random());
  const refunded = { paid: 0, partially_refunded: Math.round(total / 3), refunded: total }[payment];
  const time = `${new Date(placedAt).toISOString().slice(0, 19).replace('T', ' ')} -0500`;
  const email = mayLackEmail && random() < 0.04 ? '' : `customer${customer}@example.com`;

  const rows = lines.map((line) => ({
    Name: `#${1001 + index}`,
    Email: email,
    'Created at': time,
    'Lineitem quantity': String(line.quantity),
    'Lineitem name': line.name,
    'Lineitem price': toDecimal(line.price),
    'Lineitem sku': line.sku,
    'Lineitem requires shipping': 'true',
    'Lineitem taxable': 'true',
    'Lineitem fulfillment status': isShipped ? 'fulfilled' : 'pending',
    'Lineitem discount': '0.00',
  }));
  Object.assign(rows[0], addressOf('Billing', customer), addressOf('Shipping', customer), {
    'Financial Status': payment,
    'Paid at': time,
    'Fulfillment Status': isShipped ? 'fulfilled' : 'unfulfilled',
    'Fulfilled at': isShipped ? time : '',
    'Accepts Marketing': customer % 2 ? 'yes' : 'no',
    Currency: 'USD',
    Subtotal: toDecimal(subtotal),
    Shipping: toDecimal(shipping),
    Taxes: toDecimal(tax),
    Total: toDecimal(total),
    'Discount Code': discount ? 'WELCOME10' : '',
    'Discount Amount': toDecimal(discount),
    'Shipping Method': 'Standard',
    Notes: random() < 0.05 ? 'A gift.\nLeave it by the door, please.' : '',
    'Cancelled at': isCancelled ? time : '',
    'Payment Method': 'Shopify Payments',
    'Refunded Amount': toDecimal(refunded),
    'Outstanding Balance': '0.00',
    Id: String(5_600_000_000_000 + index * 32_768),
    'Risk Level': 'Low',
    Source: 'web',
  });
  return { rows, total, refunded, isUnshipped: !isShipped && !isCancelled };
}

function outcomeOf(chance) {
  if (chance < 0.03) return { payment: 'refunded', isShipped: false, isCancelled: true };
  if (chance < 0.06) return { payment: 'refunded', isShipped: true, isCancelled: false };
  if (chance < 0.11) return { payment: 'partially_refunded', isShipped: true, isCancelled: false };
  return { payment: 'paid', isShipped: chance >= 0.15, isCancelled: false };
}

function addressOf(side, customer) {
  const [city, state, zip] = TOWNS[customer % TOWNS.length];
  const street = `${customer} Example Street`;
  return {
    [`${side} Name`]: `${FIRST_NAMES[customer % FIRST_NAMES.length]} ${LAST_NAMES[customer % LAST_NAMES.length]}`,
    [`${side} Street`]: street,
    [`${side} Address1`]: street,
    [`${side} City`]: city,
    [`${side} Zip`]: `'${zip}`,
    [`${side} Province`]: state,
    [`${side} Country`]: 'US',
    [`${side} Phone`]: `+1617555${String(100 + (customer % 100)).padStart(4, '0')}`,
  };
}
