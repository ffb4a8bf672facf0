/** The most stock that one variant may have. More is a mistake, such as a barcode in the wrong column. */
export const MAX_UNITS = 1_000_000;

/**
 * The first id for products created in the admin. Ids in content/products.json must be lower, unless the file was
 * downloaded from the admin and so includes such products.
 */
export const FIRST_STAFF_ID = 1_000_000;

/** A SKU is up to 50 letters, digits, dots, dashes and underscores. */
export const SKU_PATTERN = /^[A-Za-z0-9][\w.-]{0,49}$/;

/** The most products that one request may change. */
export const MAX_PRODUCTS_CHANGED = 2000;

/** The most that one unit may weigh: a tonne. */
export const MAX_GRAMS = 1_000_000;

export const GRAMS_PER_OUNCE = 28.349523125;
