/** Of one variant. More is a slip, such as a barcode in the wrong column. */
export const MOST_UNITS = 1_000_000;

/** Products that staff make in the admin have ids from here on, and those in the file stay below. */
export const FIRST_STAFF_ID = 1_000_000;

/** Of one unit: a tonne. */
export const MOST_GRAMS = 1_000_000;

export const GRAMS_PER_OUNCE = 28.349523125;
