/** A field of every public form that people cannot see, and so only a robot fills in. */
export const HONEYPOT_FIELD = 'website';
