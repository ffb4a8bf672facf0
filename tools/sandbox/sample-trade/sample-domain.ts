/** Every made-up person's e-mail address ends in this. No mail can reach it, and `restore --deployed` refuses it. */
export const SAMPLE_DOMAIN = 'sample-trade.invalid';
