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
 * The result of opening a /discount/CODE link. The server redirects to a page with `#code-<outcome>` in its
 * URL.
 */
export type CodeOutcome = 'added' | 'refused' | 'failed';

/**
 * The name of the query parameter in an early-access link to a product drop, and of the cookie that stores
 * its value.
 */
export const EARLY_ACCESS_PARAM = 'early';
