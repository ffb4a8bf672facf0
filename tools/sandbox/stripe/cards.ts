import { StripeFault } from './errors.ts';

export const GOOD_CARD = '4242 4242 4242 4242';

/** What one of Stripe's documented test cards does. */
export interface TestCard {
  brand: string;
  authenticates?: true;
  decline?: [code: string, declineCode: string | undefined, message: string];
  later?: 'disputed' | 'inquiry' | 'refund_pending' | 'refund_fails';
}

const DECLINED = 'Your card was declined.';
const NO_FUNDS: TestCard['decline'] = [
  'card_declined',
  'insufficient_funds',
  'Your card has insufficient funds.',
];
const visa = (behaviour: Omit<TestCard, 'brand'> = {}): TestCard => ({ brand: 'visa', ...behaviour });

const CARDS = new Map<string, TestCard>([
  ['4242424242424242', visa()],
  ['5555555555554444', { brand: 'mastercard' }],
  ['378282246310005', { brand: 'amex' }],
  ['6011111111111117', { brand: 'discover' }],
  ['4000000000000002', visa({ decline: ['card_declined', 'generic_decline', DECLINED] })],
  ['4000000000009995', visa({ decline: NO_FUNDS })],
  ['4000000000000069', visa({ decline: ['expired_card', undefined, 'Your card has expired.'] })],
  [
    '4000000000000127',
    visa({ decline: ['incorrect_cvc', undefined, "Your card's security code is incorrect."] }),
  ],
  [
    '4000000000000119',
    visa({ decline: ['processing_error', undefined, 'Your card could not be processed.'] }),
  ],
  ['4100000000000019', visa({ decline: ['card_declined', 'fraudulent', DECLINED] })],
  ['4000002760003184', visa({ authenticates: true })],
  ['4000008260003178', visa({ authenticates: true, decline: NO_FUNDS })],
  ['4000000000000259', visa({ later: 'disputed' })],
  ['4000000000001976', visa({ later: 'inquiry' })],
  ['4000000000007726', visa({ later: 'refund_pending' })],
  ['4000000000005126', visa({ later: 'refund_fails' })],
]);

/** Maps Stripe's test PaymentMethod ids, which server code uses in place of card numbers, to their cards. */
export const TEST_METHODS = new Map([
  ['pm_card_visa', GOOD_CARD],
  ['pm_card_chargeDeclined', '4000000000000002'],
  ['pm_card_createDispute', '4000000000000259'],
]);

export function testCard(number: string): TestCard {
  const message = `Your card was declined. This is test mode: use a test card, such as ${GOOD_CARD}.`;
  return CARDS.get(number) ?? visa({ decline: ['card_declined', 'test_mode_live_card', message] });
}

export function declineOf([code, decline_code, message]: NonNullable<TestCard['decline']>): StripeFault {
  return new StripeFault(402, message, { type: 'card_error', code, decline_code });
}
