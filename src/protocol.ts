// Names that the pages and the API must agree on. They are here because browser code may import only types
// from src/server.

/**
 * The name of the spam-trap field in every public form. People cannot see the field, so only bots fill it in.
 */
export const HONEYPOT_FIELD = 'website';

/**
 * The cookie that holds the number of items in the bag, so that a static page can show it without an API
 * call.
 */
export const BAG_COUNT_COOKIE = 'bag_count';

/**
 * A random value that a page sets, for a few minutes, before its first add to the bag. Adds that are sent before the
 * server's own cookie has arrived then all go to one bag.
 */
export const NEW_SHOPPER_COOKIE = 'new_shopper';

/**
 * The result of opening a /discount/CODE link. The server redirects to a page with `#code-<outcome>` in its
 * URL.
 */
export type CodeOutcome = 'added' | 'gift-card' | 'refused' | 'failed';
export const CODE_OUTCOME_PREFIX = '#code-';

/**
 * The name of the query parameter in an early-access link to a product drop, and of the cookie that stores
 * its value.
 */
export const EARLY_ACCESS_PARAM = 'early';

/**
 * What a payment may be made with. Stripe needs the page and the PaymentIntent to name the same types. Apple Pay and
 * Google Pay count as cards.
 */
export const PAYMENT_METHOD_TYPES = ['card', 'link'] as const;

/** The key in `localStorage` that marks a browser in which staff are signed in. Its visits are not counted or tracked. */
export const STAFF_MARK = 'staff';

/** Begins the fragment of a reminder's link. JSON follows: the `[productId, sku, quantity]` of each line to put in the bag. */
export const RESTORE_PREFIX = '#restore=';
