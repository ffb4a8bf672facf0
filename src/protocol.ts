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
 * A short-lived cookie with a random value, which a page sets before a new shopper first adds to the bag. The
 * server derives the shopper's id from it, so items that are added before the server's own cookie arrives all go
 * into the same bag.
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
 * The Stripe payment method types that the shop accepts. Stripe requires the page and the PaymentIntent to name
 * the same types. Apple Pay and Google Pay count as cards.
 */
export const PAYMENT_METHOD_TYPES = ['card', 'link'] as const;

/** The key in `localStorage` that marks a browser in which staff are signed in. Its visits are not counted or tracked. */
export const STAFF_MARK = 'staff';

/**
 * The start of the URL fragment in an abandoned-checkout e-mail's link. JSON follows it: the `[productId, sku,
 * quantity]` of each line to put back in the bag.
 */
export const RESTORE_PREFIX = '#restore=';
