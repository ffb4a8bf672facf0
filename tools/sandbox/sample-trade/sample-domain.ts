/**
 * The e-mail domain of every made-up customer in the sample data. No mail can reach it, and
 * `restore --deployed` refuses to put data that contains it into a deployed shop.
 */
export const SAMPLE_DOMAIN = 'sample-trade.invalid';
