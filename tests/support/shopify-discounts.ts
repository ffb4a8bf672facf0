const BLANK = {
  Name: 'TEN',
  Value: '-10.0',
  'Value Type': 'percentage',
  Type: 'Amount Off',
  'Discount Class': 'order',
  'Minimum Purchase Requirements': '',
  'Customer Selection': 'all',
  Context: 'all',
  'Times Used In Total': '0',
  'Applies Once Per Customer': '',
  'Usage Limit Per Code': '',
  Status: 'Active',
  Start: '2026-01-15 09:00:00 -0700',
  End: '',
};

/** Shopify's discounts export. Each row gives the cells in which it differs from a code for 10% off any order. */
export function discountsCsv(rows, { without = [] } = {}) {
  const header = Object.keys(BLANK).filter((name) => !without.includes(name));
  const records = rows.map((row) => header.map((name) => ({ ...BLANK, ...row })[name]));
  return [header, ...records].map((cells) => `${cells.join(',')}\n`).join('');
}
