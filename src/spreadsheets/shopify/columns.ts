import type { ColumnNames, Row } from '../table/columns.ts';

/** The columns that identify a row's variant, in both Shopify's product files and its inventory files. */
export const VARIANT_COLUMNS = {
  handle: ['Handle', 'URL handle'],
  title: ['Title'],
  sku: ['Variant SKU', 'SKU'],
  option1Name: ['Option1 Name'],
  option1Value: ['Option1 Value'],
  option2Name: ['Option2 Name'],
  option2Value: ['Option2 Value'],
  option3Name: ['Option3 Name'],
  option3Value: ['Option3 Value'],
} as const satisfies ColumnNames<string>;

/**
 * The columns of Shopify's product CSV. Each has its older name, then its newer name if that differs by more
 * than case. Shopify exports files with either.
 */
export const COLUMNS = {
  ...VARIANT_COLUMNS,
  description: ['Body (HTML)', 'Description'],
  type: ['Type', 'Product Type'],
  customType: ['Custom Product Type'],
  standardType: ['Standardized Product Type', 'Standard Product Type'],
  gender: ['Google Shopping / Gender'],
  ageGroup: ['Google Shopping / Age Group'],
  tags: ['Tags'],
  taxonomy: ['Product Category'],
  published: ['Published', 'Published on online store'],
  status: ['Status'],
  giftCard: ['Gift Card'],
  price: ['Variant Price', 'Price'],
  compareAt: ['Variant Compare At Price', 'Compare-at price'],
  quantity: ['Variant Inventory Qty', 'Inventory quantity'],
  grams: ['Variant Grams', 'Weight value (grams)'],
  tracker: ['Variant Inventory Tracker', 'Inventory tracker'],
  policy: ['Variant Inventory Policy', 'Continue selling when out of stock'],
  requiresShipping: ['Variant Requires Shipping', 'Requires shipping'],
  picture: ['Image Src', 'Product image URL'],
  picturePosition: ['Image Position'],
  variantPicture: ['Variant Image', 'Variant image URL'],
} as const satisfies ColumnNames<string>;

export const OPTION_FIELDS = [
  { name: 'option1Name', value: 'option1Value' },
  { name: 'option2Name', value: 'option2Value' },
  { name: 'option3Name', value: 'option3Value' },
] as const;

export type ShopifyField = keyof typeof COLUMNS;
export type ShopifyRow = Row<ShopifyField>;
