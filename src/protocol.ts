// Names that the pages and the API must agree on. The browser can take nothing but types from the server.

/** A field of every public form that people cannot see, and so only a robot fills in. */
export const HONEYPOT_FIELD = 'website';

/** The cookie from which a static page can read the badge's number. */
export const BAG_COUNT_COOKIE = 'bag_count';

/** What came of a discount link, which ends on a page with "#code-" and this. */
export type CodeOutcome = 'added' | 'refused' | 'failed';

/** The parameter of an early link, and the cookie that a page keeps it in. */
export const EARLY_PASS = 'early';
