import { hash, randomBytes } from 'node:crypto';
import type Stripe from 'stripe';
import { z } from 'zod';
import type { Journal } from '../journal.ts';
import { declineOf, testCard, type TestCard } from './cards.ts';
import { missing, StripeFault } from './errors.ts';

type Mirrored =
  | 'id'
  | 'object'
  | 'amount'
  | 'amount_received'
  | 'currency'
  | 'status'
  | 'metadata'
  | 'livemode'
  | 'created';

/** The part of a PaymentIntent that the shop reads, typed by the SDK. */
export interface Intent extends Pick<Stripe.PaymentIntent, Mirrored> {
  client_secret: string;
  description: string | null;
  allowed_payment_method_types?: string[] | undefined;
  last_payment_error: ReturnType<StripeFault['toJSON']> | null;
  latest_charge: Charge | null;
}

interface Charge extends Pick<Stripe.Charge, 'id' | 'amount' | 'amount_refunded'> {
  /** When the charge was made, in Unix seconds. Charges saved by an earlier release of the sandbox lack it. */
  created?: number;
  payment_method_details: { card: { brand: string; last4: string; fingerprint: string } };
  later: TestCard['later'];
  /** The charge's balance transaction, which Stripe may take a while to make. */
  balance_transaction?: BalanceTransaction | null;
}

type BalanceTransaction = Pick<Stripe.BalanceTransaction, 'id' | 'fee' | 'exchange_rate'>;

export const newIntentSchema = z.strictObject({
  amount: z.coerce.number().int().min(50).max(99_999_999),
  currency: z.literal('usd'),
  allowed_payment_method_types: z.array(z.string()).optional(),
  description: z.string().optional(),
  metadata: z
    .record(z.string().max(40), z.string().max(500))
    .refine((metadata) => Object.keys(metadata).length <= 50, 'has more than 50 keys')
    .default({}),
});

export function stripeId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString('hex')}`;
}

export function createIntent(
  intents: Journal<Intent>,
  params: z.infer<typeof newIntentSchema>,
  now: number,
): Intent {
  const id = stripeId('pi');
  return intents.save({
    id,
    object: 'payment_intent',
    amount: params.amount,
    amount_received: 0,
    currency: params.currency,
    status: 'requires_payment_method',
    metadata: params.metadata,
    livemode: false,
    created: Math.floor(now / 1000),
    client_secret: stripeId(`${id}_secret`),
    description: params.description ?? null,
    allowed_payment_method_types: params.allowed_payment_method_types,
    last_payment_error: null,
    latest_charge: null,
  });
}

export function findIntent(intents: Journal<Intent>, id: string): Intent {
  return intents.get(id) ?? missing('payment_intent', id);
}

export const intentChangeSchema = newIntentSchema.pick({ description: true, metadata: true });

export function changeIntent(
  intents: Journal<Intent>,
  id: string,
  change: z.infer<typeof intentChangeSchema>,
): Intent {
  const intent = findIntent(intents, id);
  const description = change.description ?? intent.description;
  return intents.save({ ...intent, description, metadata: { ...intent.metadata, ...change.metadata } });
}

export function cancelIntent(intents: Journal<Intent>, id: string): Intent {
  const intent = findIntent(intents, id);
  requireOpen(intent, 'cancel');
  return intents.save({ ...intent, status: 'canceled' });
}

export interface Confirmation {
  clientSecret: string;
  card: string;
  /**
   * Any text that identifies the payer. It goes into the card's fingerprint, so that different payers who use the
   * same test number appear to have different cards.
   */
  cardholder?: string;
  /** How the shopper answered 3-D Secure, once asked. */
  authentication?: 'passed' | 'failed';
  /**
   * Simulates a slow bank. Confirming with 'begins' leaves the payment processing, and confirming again with
   * 'ends' gives the bank's answer.
   */
  processing?: 'begins' | 'ends';
  /**
   * The settings of the browser's payment form, which must match the PaymentIntent's. The fake Stripe.js
   * always sends them, and other callers may leave them out.
   */
  form?: { amount: number; currency: string; types?: string[] };
}

/**
 * Tries to charge a test card. A decline does not throw: it leaves the PaymentIntent open, with the reason in
 * `last_payment_error`.
 */
export function confirmIntent(intents: Journal<Intent>, confirmation: Confirmation, now: number): Intent {
  const { clientSecret, authentication, processing, form } = confirmation;
  const intent = findIntent(intents, clientSecret.split('_secret_')[0] ?? '');
  if (intent.client_secret !== clientSecret) throw new StripeFault(400, 'That client secret does not match.');
  if (processing !== 'ends' || intent.status !== 'processing') requireOpen(intent, 'confirm');
  if (form) requireSameAsForm(intent, form);
  if (processing === 'begins')
    return intents.save({ ...intent, status: 'processing', last_payment_error: null });

  const number = confirmation.card.replace(/\D/g, '');
  const card = testCard(number);
  const fail = (fault: StripeFault): Intent =>
    intents.save({ ...intent, status: 'requires_payment_method', last_payment_error: fault.toJSON() });

  if (card.authenticates && !authentication) {
    return intents.save({ ...intent, status: 'requires_action', last_payment_error: null });
  }
  if (card.authenticates && authentication === 'failed') {
    const message = 'We are unable to authenticate your payment method. Please try another.';
    return fail(new StripeFault(400, message, { code: 'payment_intent_authentication_failure' }));
  }
  if (card.decline) return fail(declineOf(card.decline));

  return intents.save({
    ...intent,
    status: 'succeeded',
    amount_received: intent.amount,
    last_payment_error: null,
    latest_charge: {
      id: stripeId('ch'),
      created: Math.floor(now / 1000),
      amount: intent.amount,
      amount_refunded: 0,
      payment_method_details: {
        card: {
          brand: card.brand,
          last4: number.slice(-4),
          fingerprint: hash('md5', number + (confirmation.cardholder ?? '')).slice(0, 16),
        },
      },
      later: card.later,
      // Stripe's usual price for a US card: 2.9% and 30 cents.
      balance_transaction: {
        id: stripeId('txn'),
        fee: Math.round(intent.amount * 0.029) + 30,
        exchange_rate: null,
      },
    },
  });
}

/**
 * A PaymentIntent as Stripe's API returns it: the charge and its balance transaction are only ids, unless
 * `expand` asks for them.
 */
export function present(intent: Intent, expand: unknown = []): object {
  const isAsked = (path: string): boolean => Array.isArray(expand) && expand.includes(path);
  const charge = intent.latest_charge;
  const transaction = charge?.balance_transaction ?? null;
  if (charge && isAsked('latest_charge.balance_transaction'))
    return { ...intent, latest_charge: { ...charge, balance_transaction: transaction } };
  if (charge && isAsked('latest_charge'))
    return { ...intent, latest_charge: { ...charge, balance_transaction: transaction?.id ?? null } };
  return { ...intent, latest_charge: charge?.id ?? null };
}

function requireSameAsForm(intent: Intent, form: NonNullable<Confirmation['form']>): void {
  const pairs = [
    ['amount', form.amount, intent.amount],
    ['currency', form.currency, intent.currency],
    ['payment method types', form.types?.join(), intent.allowed_payment_method_types?.join()],
  ];
  for (const [name, ofForm, ofIntent] of pairs) {
    if (ofForm !== ofIntent)
      throw new StripeFault(
        400,
        `The ${name} of Elements (${ofForm}) does not match the PaymentIntent's (${ofIntent}).`,
      );
  }
}

function requireOpen({ status }: Intent, action: string): void {
  if (status.startsWith('requires_')) return;
  throw new StripeFault(
    400,
    `You cannot ${action} this PaymentIntent because it has a status of ${status}.`,
    {
      code: 'payment_intent_unexpected_state',
    },
  );
}
