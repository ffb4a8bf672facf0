/** The most stock that one variant may have. More is a mistake, such as a barcode in the wrong column. */
export const MAX_UNITS = 1_000_000;

/** The first id for products created in the admin. Ids in content/products.json must be lower. */
export const FIRST_STAFF_ID = 1_000_000;

/** The most that one unit may weigh: a tonne. */
export const MAX_GRAMS = 1_000_000;

export const GRAMS_PER_OUNCE = 28.349523125;
